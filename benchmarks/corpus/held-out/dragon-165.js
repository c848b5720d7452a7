const fs = require("fs");
const [, ...curves] = fs
  .readFileSync(0, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.trim().split(" ").map(Number));

const MOVES = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
];

const expand = (dirs, gen) => {
  if (gen === 0) return dirs;
  const turned = dirs.reverse().map((d) => (d + 1) % 4);
  return expand([...dirs, ...turned], gen - 1);
};

const points = new Set();
curves.forEach(([x, y, d, g]) => {
  points.add(`${x},${y}`);
  expand([d], g).forEach((dir) => {
    x += MOVES[dir][0];
    y += MOVES[dir][1];
    points.add(`${x},${y}`);
  });
});

const squares = [...points].filter((p) => {
  const [x, y] = p.split(",").map(Number);
  return points.has(`${x + 1},${y}`) && points.has(`${x},${y + 1}`) && points.has(`${x + 1},${y + 1}`);
});
console.log(squares.length);
