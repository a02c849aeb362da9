// Plays and scrubs. The address may end in #frame=300&camera=NAME to open there, paused.
'use strict';

const battle = new Battle();
const stage = new Stage(battle, document.querySelector('canvas'));

const ready = Promise.all(stage.loading).then(() => {
  const {fps, frames, cameras} = battle.manifest;
  const [play, scrub, time, chooser] = ['play', 'scrub', 'time', 'camera'].map(id => document.getElementById(id));
  const wanted = new URLSearchParams(location.hash.slice(1));

  const layout = new THREE.Box3();
  battle.forEachUnit(0, ({kind}) => layout.expandByPoint(new THREE.Vector3().setFromMatrixPosition(kind.pieces[0].matrix)));
  const focus = layout.getCenter(new THREE.Vector3());
  const eye = new THREE.Vector3(-0.83, 0.4, -0.44).setLength(15 + 1.2 * layout.getSize(new THREE.Vector3()).length()).add(focus);
  let fieldOfView = 38;
  let shown = -1;
  let clock = null; // While it plays, when frame 0 was.

  function draw() {
    const frame = scrub.valueAsNumber;
    if (frame !== shown) stage.show(shown = frame);
    const {views, lenses} = cameras[chooser.value] ?? {};
    if (views) {
      eye.fromArray(views, 7 * frame);
      focus.fromArray(views, 7 * frame + 3);
      fieldOfView = views[7 * frame + 6];
    }
    stage.draw(eye, focus, fieldOfView, lenses?.[2 * frame] ?? 0);
    time.textContent = `${Math.floor(frame / fps / 60)}:${(frame / fps % 60).toFixed(1).padStart(4, '0')}`;
  }

  function tick() {
    if (clock === null) return;
    scrub.value = Math.floor((performance.now() - clock) * fps / 1000) % frames;
    draw();
    setPlaying.request = requestAnimationFrame(tick);
  }

  function setPlaying(isOn) {
    cancelAnimationFrame(setPlaying.request);
    clock = isOn ? performance.now() - 1000 * scrub.valueAsNumber / fps : null;
    play.textContent = isOn ? 'Pause' : 'Play';
    isOn ? tick() : draw();
  }

  // Moving the view leaves the camera.
  function moveView(change) {
    const offset = new THREE.Spherical().setFromVector3(eye.clone().sub(focus));
    change(offset);
    offset.phi = Math.min(Math.max(offset.phi, 0.02), 1.55);
    eye.setFromSpherical(offset).add(focus);
    chooser.value = -1;
    if (clock === null) draw();
  }

  const canvas = stage.renderer.domElement;
  canvas.oncontextmenu = event => event.preventDefault();
  canvas.onwheel = event => moveView(offset => offset.radius *= 1.15 ** Math.sign(event.deltaY));
  canvas.onpointermove = ({buttons, movementX, movementY}) => buttons && moveView(offset => {
    if (buttons === 1) {
      offset.theta -= movementX / 200;
      offset.phi -= movementY / 200;
    } else {
      focus.add(new THREE.Vector3(-movementX, 0, -movementY).multiplyScalar(offset.radius / 900)
        .applyAxisAngle(new THREE.Vector3(0, 1, 0), offset.theta));
    }
  });
  play.onclick = () => setPlaying(clock === null);
  scrub.oninput = () => setPlaying(false);
  chooser.onchange = onresize = draw;
  onkeydown = event => {
    if (event.key === ' ' && event.target !== play) play.click();
  };

  cameras.forEach(({name}, number) => chooser.add(new Option(name, number)));
  chooser.value = cameras.findIndex(({name}) => !wanted.has('camera') || name === wanted.get('camera'));
  scrub.max = frames - 1;
  scrub.value = wanted.get('frame') ?? 0;
  play.disabled = false;
  setPlaying(!wanted.has('frame'));
});
