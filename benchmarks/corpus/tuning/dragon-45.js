const fs = require("fs");
const [n, ...rows] = fs.readFileSync(0, "utf8").trim().split("\n");

const DIR = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];

const getCurve = (d, g) => {
  if (g === 0) return [d];
  const prev = getCurve(d, g - 1);
  const next = prev.reverse().map((v) => (v + 1) % 4);
  return [...prev, ...next];
};

const points = new Set();
rows.forEach((row) => {
  let [x, y, d, g] = row.split(" ").map(Number);
  points.add(`${x},${y}`);
  for (const v of getCurve(d, g)) {
    x += DIR[v].x;
    y += DIR[v].y;
    points.add(`${x},${y}`);
  }
});

const has = (x, y) => points.has(`${x},${y}`);
let result = 0;
for (const p of points) {
  const [x, y] = p.split(",").map(Number);
  if (has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1)) result += 1;
}
console.log(result);
