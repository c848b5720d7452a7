const tokens = require('fs').readFileSync(0, 'utf8').split(/\s+/).filter(Boolean).map(Number);
let p = 0;
const next = () => tokens[p++];

const n = next(), m = next();
let r = next(), c = next();
const k = next();

const grid = new Array(n).fill(new Array(m).fill(0));
for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) grid[i][j] = next();
}

let top = 0, bottom = 0, east = 0, west = 0, north = 0, south = 0;
const res = [];

for (let i = 0; i < k; i++) {
    const d = next();
    if (d === 1 && c + 1 < m) {
        c++;
        [top, east, bottom, west] = [west, top, east, bottom];
    } else if (d === 2 && c > 0) {
        c--;
        [top, east, bottom, west] = [east, bottom, west, top];
    } else if (d === 3 && r > 0) {
        r--;
        [top, north, bottom, south] = [south, top, north, bottom];
    } else if (d === 4 && r + 1 < n) {
        r++;
        [top, north, bottom, south] = [north, bottom, south, top];
    } else continue;

    if (grid[r][c]) {
        bottom = grid[r][c];
        grid[r][c] = 0;
    } else grid[r][c] = bottom;
    res.push(top);
}
console.log(res.join('\n'));
