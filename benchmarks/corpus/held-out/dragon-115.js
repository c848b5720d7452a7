'use strict';

const rows = require('fs').readFileSync('/dev/stdin', 'utf-8').trim().split('\n');
const SIZE = 101;
const plane = Array.from({ length: SIZE }, () => Array.from({ length: SIZE }, () => false));

const rotate = (point, pivot) => ({
  x: pivot.x - (point.y - pivot.y),
  y: pivot.y + (point.x - pivot.x),
});

const makeCurve = (x, y, d, g) => {
  const curve = [{ x, y }, { x: x + [1, 0, -1, 0][d], y: y + [0, -1, 0, 1][d] }];
  for (let gen = 0; gen < g; gen += 1) {
    const pivot = curve[curve.length - 1];
    const rotated = curve.slice(0, -1).map((point) => rotate(point, pivot));
    curve.push(...rotated.reverse());
  }
  return curve;
};

rows.slice(1).forEach((row) => {
  makeCurve(...row.split(' ').map(Number)).forEach(({ x, y }) => {
    plane[y][x] = true;
  });
});

let total = 0;
for (let y = 0; y < SIZE; y += 1) {
  for (let x = 0; x < SIZE; x += 1) {
    if (plane[y][x] && plane[y + 1][x] && plane[y][x + 1] && plane[y + 1][x + 1]) total += 1;
  }
}
console.log(total);
