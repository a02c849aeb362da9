// Draws a battle with three.js: each mesh in one instanced call, posed from its kind's textures.
'use strict';

const vertexShader = `
  attribute float number;
  attribute vec3 tint;
  attribute vec4 rowX, rowY, rowZ, shade, team, extra; // Extra: the first texel, and the glow.
  uniform sampler2D high, low, normals;
  uniform vec2 texels;
  uniform vec3 origin, size, emission, towardsLight, sunlight, skylight, groundLight;
  varying vec3 light, glow, paint, offset;
  varying vec4 dye;
  varying vec2 coordinates;
  const vec3 gamma = vec3(1.0 / 2.2);

  void main() {
    vec3 point = position;
    vec3 facing = normal;
  #ifdef POSED
    float index = extra.x + number;
    float row = floor(index / texels.x);
    vec2 at = (vec2(index - row * texels.x, row) + 0.5) / texels;
    point = origin + size * (texture2D(high, at).rgb * 256.0 + texture2D(low, at).rgb) / 257.0;
    facing = texture2D(normals, at).rgb * 2.0 - 1.0;
  #endif
    vec3 world = vec3(dot(rowX, vec4(point, 1.0)), dot(rowY, vec4(point, 1.0)), dot(rowZ, vec4(point, 1.0)));
    facing = normalize(vec3(dot(rowX.xyz, facing), dot(rowY.xyz, facing), dot(rowZ.xyz, facing)));
    vec3 sun = sunlight * max(dot(facing, towardsLight), 0.0);
    light = pow((sun + mix(groundLight, skylight, facing.y * 0.5 + 0.5)) * shade.rgb, gamma);
    glow = pow(emission * extra.y, gamma);
    offset = world - cameraPosition;
    paint = pow(tint, gamma);
    dye = team;
    coordinates = uv;
    gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D image;
  uniform vec4 color;
  uniform float cutoff, hazeMetres;
  uniform vec3 hazeColor;
  varying vec3 light, glow, paint, offset;
  varying vec4 dye;
  varying vec2 coordinates;

  void main() {
    vec4 surface = vec4(paint * pow(color.rgb, vec3(1.0 / 2.2)), color.a);
  #ifdef TEXTURED
    surface *= texture2D(image, coordinates);
  #endif
    if (surface.a < cutoff) discard;
    vec3 dyed = mix(surface.rgb, dye.rgb * max(surface.r, max(surface.g, surface.b)), dye.a);
    float haze = 1.0 - exp(-length(offset) / (hazeMetres * (1.0 + max(-offset.y, 0.0) / 60.0)));
    gl_FragColor = vec4(mix(dyed * light + glow, hazeColor, haze), surface.a);
  }`;

// The sky is one quad behind everything.
function skyOf({zenith, horizon}) {
  const sky = new THREE.Mesh(new THREE.PlaneBufferGeometry(2, 2), new THREE.ShaderMaterial({
    uniforms: {zenith: {value: zenith}, horizon: {value: horizon}}, depthWrite: false,
    vertexShader: `varying vec3 way;
      void main() {
        way = (vec4(position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]), -1.0, 0.0) * viewMatrix).xyz;
        gl_Position = vec4(position.xy, 1.0, 1.0);
      }`,
    fragmentShader: `varying vec3 way;
      uniform vec3 zenith, horizon;
      void main() { gl_FragColor = vec4(mix(zenith, horizon, pow(1.0 - max(normalize(way).y, 0.0), 6.0)), 1.0); }`,
  }));
  sky.frustumCulled = false;
  return sky;
}

// The numbers of one copy: a record of data/scenery.bin, and then `team` and `extra`.
const copyLength = 24;

// The copies of one mesh.
class Batch {
  constructor(stage, entry, poses, glow) {
    const count = entry.vertexCount;
    const attribute = (key, size, fill) => new THREE.BufferAttribute(
      key in entry ? new Float32Array(stage.arrays, entry[key], size * count) : new Float32Array(size * count).fill(fill), size);
    this.geometry = new THREE.InstancedBufferGeometry()
      .setAttribute('position', attribute('positions', 3))
      .setAttribute('normal', attribute('normals', 3))
      .setAttribute('uv', attribute('uvs', 2, 0))
      .setAttribute('tint', attribute('colors', 3, 1))
      .setAttribute('number', new THREE.BufferAttribute(Float32Array.from({length: count}, (_, n) => n), 1));
    this.geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(stage.arrays, entry.indices, entry.indexCount), 1));

    const material = stage.battle.manifest.materials[entry.material];
    const values = {
      ...stage.battle.manifest.daylight,
      color: material.color, emission: glow ?? material.emission, cutoff: material.blending === 'cutout' ? material.cutoff : 0,
      image: material.texture ? stage.texture(material.texture, false) : null,
      ...poses && {
        high: stage.texture(poses.high, true), low: stage.texture(poses.low, true), normals: stage.texture(poses.normal, true),
        texels: [poses.width, poses.height], origin: poses.origin, size: poses.size,
      },
    };
    const isSolid = material.blending === 'opaque' || material.blending === 'cutout';
    this.mesh = new THREE.Mesh(this.geometry, new THREE.ShaderMaterial({
      vertexShader, fragmentShader, side: THREE.DoubleSide, transparent: !isSolid, depthWrite: isSolid,
      blending: {add: THREE.AdditiveBlending, subtract: THREE.SubtractiveBlending}[material.blending] ?? THREE.NormalBlending,
      defines: {POSED: Boolean(poses), TEXTURED: Boolean(material.texture)},
      uniforms: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, {value}])),
    }));
    this.mesh.frustumCulled = false;
    this.dye = material.dye;
    this.count = 0;
    this.makeRoom(1);
    stage.scene.add(this.mesh);
  }

  makeRoom(copies) {
    const numbers = new Float32Array(copyLength * copies);
    numbers.set(this.buffer?.array ?? []);
    this.buffer = new THREE.InstancedInterleavedBuffer(numbers, copyLength, 1);
    ['rowX', 'rowY', 'rowZ', 'shade', 'team', 'extra'].forEach((name, place) =>
      this.geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.buffer, 4, 4 * place)));
  }

  // `record` is laid out as in data/scenery.bin.
  addRecord(record, team = [1, 1, 1], texel = 0, glow = 1) {
    if (this.count === this.buffer.count) this.makeRoom(2 * this.count);
    const [numbers, at] = [this.buffer.array, copyLength * this.count++];
    numbers.set(record, at);
    numbers.set(team, at + 16);
    numbers[at + 19] = this.dye;
    numbers[at + 20] = texel;
    numbers[at + 21] = glow;
  }

  add({elements}, shade = [1, 1, 1], ...looks) {
    for (let place = 0; place < 12; ++place) Batch.record[place] = elements[4 * (place % 4) + (place >> 2)];
    Batch.record.set(shade, 12);
    this.addRecord(Batch.record, ...looks);
  }

  flush() {
    this.geometry.maxInstancedCount = this.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.buffer.needsUpdate = true;
    this.count = 0;
  }
}

Batch.record = new Float32Array(16);

class Stage {
  constructor(battle, canvas) {
    Object.assign(this, {battle, arrays: fileOf('data/meshes.bin'), textures: new Map(), loading: []});
    this.renderer = new THREE.WebGLRenderer({canvas, antialias: true});
    this.scene = new THREE.Scene();
    this.scene.add(skyOf(battle.manifest.daylight));

    const surfaces = new Map(battle.manifest.kinds.flatMap(kind =>
      kind.pieces.flatMap(piece => piece.surfaces.map(surface => [surface.mesh, {kind, surface}]))));
    this.batches = battle.manifest.meshes.map((entry, number) => {
      const {kind, surface} = surfaces.get(number) ?? {};
      return new Batch(this, entry, surface?.firstTexel >= 0 && kind.poses, kind?.dials[surface.glow]?.axis);
    });

    const records = new Float32Array(fileOf('data/scenery.bin'));
    for (const {meshes, first, count} of battle.manifest.scenery) {
      for (const batch of meshes.map(mesh => new Batch(this, battle.manifest.meshes[mesh]))) {
        for (let item = first; item < first + count; ++item) batch.addRecord(records.subarray(16 * item, 16 * item + 16));
        batch.flush();
      }
    }
  }

  // One that holds data is read texel by texel.
  texture(name, isData) {
    if (!this.textures.has(name)) {
      const image = new Image();
      const texture = new THREE.Texture(image);
      Object.assign(texture, {flipY: false}, isData
        ? {minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter, generateMipmaps: false}
        : {wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, anisotropy: 4});
      this.loading.push(new Promise(loaded => image.onload = () => loaded(texture.needsUpdate = true)));
      image.src = 'data:image/png;base64,' + document.getElementById(name).textContent;
      this.textures.set(name, texture);
    }
    return this.textures.get(name);
  }

  show(frame) {
    const {battle, batches} = this;
    for (const key of ['terrain', 'surroundings', 'water']) batches[battle.manifest[key]]?.add(new THREE.Matrix4());
    battle.forEachProp(frame, (prop, matrix) => prop.meshes.forEach(mesh => batches[mesh].add(matrix)));
    battle.forEachUnit(frame, ({kind, team, tint, rows, dials, isDead}) => {
      const shade = [0, 1, 2].map(channel => (tint[channel] / 255 * (isDead ? 0.7 : 1)) ** 2.2);
      for (const piece of kind.pieces) {
        for (const {mesh, firstTexel, glow} of piece.surfaces) {
          batches[mesh].add(piece.matrix, shade, battle.manifest.teams[team].color,
            firstTexel + rows[piece.channel] * piece.texelsPerRow, dials[glow]);
        }
      }
    });
    batches.forEach(batch => batch.flush());
  }

  draw(eye, focus, fieldOfView, roll) {
    const camera = new THREE.PerspectiveCamera(fieldOfView, innerWidth / innerHeight, eye.distanceTo(focus) / 50, 100000);
    camera.position.copy(eye);
    camera.lookAt(focus);
    camera.rotateZ(-roll * Math.PI / 180);
    this.renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
    this.renderer.render(this.scene, camera);
  }
}
