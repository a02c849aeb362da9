// Reads a battle out of this page. The layout of the data is in Sandtable's manual, docs/vat.md.
'use strict';

function bytesOf(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

const fileOf = name => bytesOf(document.getElementById(name));

class Battle {
  constructor() {
    this.manifest = JSON.parse(new TextDecoder().decode(fileOf('manifest.json')));
    this.frames = document.getElementsByClassName('frame');
    this.rests = new Uint16Array(fileOf('data/rests.bin'));
    const units = fileOf('data/units.bin');
    this.table = new Int32Array(units);
    this.tableFloats = new Float32Array(units);
    this.tints = new Uint8Array(fileOf('data/tints.bin'));
    const props = fileOf('data/props.bin');
    this.propKeys = new Int32Array(props);
    this.propFloats = new Float32Array(props);
    this.latestKeys = new Map(); // By prop, up to `nextKey`.
    this.nextKey = 0;

    const matricesOf = numbers => Array.from({length: numbers.length / 12}, (_, index) => {
      const [a, b, c, d, e, f, g, h, i, x, y, z] = numbers.slice(12 * index, 12 * index + 12);
      return new THREE.Matrix4().set(a, d, g, x, b, e, h, y, c, f, i, z, 0, 0, 0, 1);
    });
    for (const piece of this.manifest.kinds.flatMap(kind => kind.pieces)) {
      Object.assign(piece, {mounts: matricesOf(piece.mounts), locals: matricesOf(piece.locals), matrix: new THREE.Matrix4()});
    }
  }

  // Calls `visit` with each unit that is seen on the frame. Its kind's pieces then have their
  // matrices, until the next call.
  forEachUnit(frame, visit) {
    const {kinds, units, changes} = this.manifest;
    const words = new Uint16Array(bytesOf(this.frames[frame]));
    const changed = new Map(changes.filter(([at]) => at <= frame).map(([, unit, ...now]) => [unit, now]));
    let next = 0;
    for (let number = 0; number < units; ++number) {
      const [kindNumber, firstTeam, first, last, rest, diedOn] = this.table.subarray(8 * number);
      if (first < 0 || frame < first) continue;
      const kind = kinds[kindNumber];
      const record = frame > last ? this.rests.subarray(rest) : words.subarray(next, next += kind.words);
      if (record[5] === 0xFFFF) continue;
      const [team, squash] = changed.get(number) ?? [firstTeam, this.tableFloats[8 * number + 7]];
      const dials = kind.dials.map(({low, high}, dial) => low + (high - low) * record[5 + kind.channels + dial] / 65535);
      const rows = record.subarray(5);
      this.place(kind.pieces[0].matrix, record, this.tableFloats[8 * number + 6], squash);
      Battle.pose(kind, rows, dials);
      visit({number, kind, team, tint: this.tints.subarray(4 * number), rows, dials, isDead: diedOn >= 0 && diedOn <= frame});
    }
  }

  place(matrix, [x, z, y, mixed, lean], size, squash) {
    const {origin, step} = this.manifest;
    const {position, rotation, turn, scale} = Battle.scratch;
    position.set(x + (mixed & 7) * 65536, y, z + (mixed >> 3 & 7) * 65536)
      .multiply(scale.fromArray(step)).add(scale.fromArray(origin));
    const [leanX, leanZ] = [(lean & 255) / 127 - 1, (lean >> 8) / 127 - 1];
    const half = (mixed >> 6) * Math.PI / 1024;
    rotation.set(leanX, 0, leanZ, Math.sqrt(Math.max(0, 1 - leanX * leanX - leanZ * leanZ)))
      .multiply(turn.set(0, Math.sin(half), 0, Math.cos(half)));
    matrix.compose(position, rotation, scale.set(size, size * squash, size));
  }

  static pose(kind, rows, dials) {
    const {motion, scale: axis} = Battle.scratch;
    const atRow = (matrices, piece) => matrices[matrices.length === 1 ? 0 : rows[piece.channel]];
    for (const piece of kind.pieces.slice(1)) {
      const parent = kind.pieces[piece.parent];
      piece.matrix.multiplyMatrices(parent.matrix, atRow(piece.mounts, parent)).multiply(atRow(piece.locals, piece));
      for (const dial of piece.dials) {
        const [type, value] = [kind.dials[dial].type, dials[dial]];
        axis.fromArray(kind.dials[dial].axis);
        if (type === 'show') motion.makeScale(value, value, value);
        else if (type === 'turn' && axis.length() > 0) motion.makeRotationAxis(axis, value * Math.PI / 180);
        else motion.makeTranslation(axis.x * value, axis.y * value, axis.z * value);
        piece.matrix.multiply(motion);
      }
    }
  }

  // Calls `visit` with each prop that is seen on the frame, and its matrix.
  forEachProp(frame, visit) {
    const {position, rotation, scale, motion} = Battle.scratch;
    if (this.propKeys[this.nextKey - 10] > frame) {
      this.latestKeys.clear();
      this.nextKey = 0;
    }
    for (; this.propKeys[this.nextKey] <= frame; this.nextKey += 10) {
      this.latestKeys.set(this.propKeys[this.nextKey + 1], this.nextKey);
    }
    for (const [number, key] of this.latestKeys) {
      const prop = this.manifest.props[number];
      if (!this.propKeys[key + 2]) continue;
      position.fromArray(this.propFloats, key + 3);
      rotation.fromArray(this.propFloats, key + 6);
      visit(prop, motion.compose(position, rotation, scale.fromArray(prop.scale)));
    }
  }
}

Battle.scratch = {
  position: new THREE.Vector3(), scale: new THREE.Vector3(), motion: new THREE.Matrix4(),
  rotation: new THREE.Quaternion(), turn: new THREE.Quaternion(),
};
