// Draws a battle with three.js: each mesh in one instanced call, posed from its kind's textures.
'use strict';

const vertexShader = `
  attribute float number;
  attribute vec3 tint;
  attribute vec4 rowX, rowY, rowZ, team, extra; // Extra: the first texel, the glow, and how dull it is.
  uniform sampler2D high, low, normals;
  uniform vec2 texels;
  uniform vec3 origin, size, emission;
  varying vec3 light, glow, paint;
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
    vec3 sun = vec3(1.08, 1.0, 0.86) * max(dot(facing, normalize(vec3(-0.55, 0.72, 0.42))), 0.0);
    vec3 sky = mix(vec3(0.27, 0.27, 0.22), vec3(0.40, 0.46, 0.56), facing.y * 0.5 + 0.5);
    float haze = 1.0 - exp(-distance(world, cameraPosition) / (420.0 + 22.0 * max(cameraPosition.y, 0.0)));
    light = pow(sun + sky, gamma) * (1.0 - haze) * (1.0 - extra.z);
    glow = pow(emission * extra.y, gamma) * (1.0 - haze) + vec3(0.80, 0.86, 0.91) * haze;
    paint = pow(tint, gamma);
    dye = team;
    coordinates = uv;
    gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D image;
  uniform vec4 color;
  uniform float cutoff;
  varying vec3 light, glow, paint;
  varying vec4 dye;
  varying vec2 coordinates;

  void main() {
    vec4 surface = vec4(paint * pow(color.rgb, vec3(1.0 / 2.2)), color.a);
  #ifdef TEXTURED
    surface *= texture2D(image, coordinates);
  #endif
    if (surface.a < cutoff) discard;
    vec3 dyed = mix(surface.rgb, dye.rgb * max(surface.r, max(surface.g, surface.b)), dye.a);
    gl_FragColor = vec4(dyed * light + glow, surface.a);
  }`;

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
    const numbers = new Float32Array(20 * copies);
    numbers.set(this.buffer?.array ?? []);
    this.buffer = new THREE.InstancedInterleavedBuffer(numbers, 20, 1);
    ['rowX', 'rowY', 'rowZ', 'team', 'extra'].forEach((name, place) =>
      this.geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.buffer, 4, 4 * place)));
  }

  add({elements}, team = [1, 1, 1], texel = 0, glow = 1, dullness = 0) {
    if (this.count === this.buffer.count) this.makeRoom(2 * this.count);
    const [numbers, at] = [this.buffer.array, 20 * this.count++];
    for (let place = 0; place < 12; ++place) numbers[at + place] = elements[4 * (place % 4) + (place >> 2)];
    numbers.set(team, at + 12);
    numbers[at + 15] = this.dye;
    numbers[at + 16] = texel;
    numbers[at + 17] = glow;
    numbers[at + 18] = dullness;
  }

  flush() {
    this.geometry.maxInstancedCount = this.geometry.instanceCount = this.count;
    this.mesh.visible = this.count > 0;
    this.buffer.needsUpdate = true;
    this.count = 0;
  }
}

class Stage {
  constructor(battle, canvas) {
    Object.assign(this, {battle, arrays: fileOf('data/meshes.bin'), textures: new Map(), loading: []});
    this.renderer = new THREE.WebGLRenderer({canvas, antialias: true});
    this.scene = new THREE.Scene();
    this.scene.background = new THREE.Color(0.74, 0.82, 0.9);

    const surfaces = new Map(battle.manifest.kinds.flatMap(kind =>
      kind.pieces.flatMap(piece => piece.surfaces.map(surface => [surface.mesh, {kind, surface}]))));
    this.batches = battle.manifest.meshes.map((entry, number) => {
      const {kind, surface} = surfaces.get(number) ?? {};
      return new Batch(this, entry, surface?.firstTexel >= 0 && kind.poses, kind?.dials[surface.glow]?.axis);
    });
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
    batches[battle.manifest.terrain]?.add(new THREE.Matrix4());
    battle.forEachProp(frame, (prop, matrix) => prop.meshes.forEach(mesh => batches[mesh].add(matrix)));
    battle.forEachUnit(frame, ({kind, team, rows, dials, isDead}) => {
      for (const piece of kind.pieces) {
        for (const {mesh, firstTexel, glow} of piece.surfaces) {
          batches[mesh].add(piece.matrix, battle.manifest.teams[team].color,
            firstTexel + rows[piece.channel] * piece.texelsPerRow, dials[glow], isDead ? 0.3 : 0);
        }
      }
    });
    batches.forEach(batch => batch.flush());
  }

  draw(eye, focus, fieldOfView) {
    const camera = new THREE.PerspectiveCamera(fieldOfView, innerWidth / innerHeight, eye.distanceTo(focus) / 50, 100000);
    camera.position.copy(eye);
    camera.lookAt(focus);
    this.renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
    this.renderer.render(this.scene, camera);
  }
}
