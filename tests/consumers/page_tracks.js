// Appended to an exported page, after `tracks`: rows of `simulate --tracks` as [frame, unit, x, y, z].
// It leaves in the page's place how far the player's units are from those, and the cameras' names.
ready.then(() => {
  const places = new Map();
  for (const frame of new Set(tracks.map(([frame]) => frame))) {
    battle.forEachUnit(frame, ({number, kind}) =>
      places.set(`${frame} ${number}`, new THREE.Vector3().setFromMatrixPosition(kind.pieces[0].matrix)));
  }
  const worst = tracks.reduce((most, [frame, unit, ...place]) =>
    Math.max(most, places.get(`${frame} ${unit}`).distanceTo(new THREE.Vector3(...place))), 0);
  const cameras = [...document.getElementById('camera').options].map(option => option.text);
  document.body.textContent = `result:${encodeURIComponent(JSON.stringify({worst, cameras}))}:`;
});
