const fs = require('fs');
const tokens = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let p = 0;
const n = tokens[p++], m = tokens[p++];
let r = tokens[p++], c = tokens[p++];
const k = tokens[p++];

const board = new Array(n).fill(new Array(m).fill(0));
for (let i = 0; i < n; i++) {
    for (let j = 0; j < m; j++) board[i][j] = tokens[p++];
}

let top = 0, bottom = 0, east = 0, west = 0, north = 0, south = 0;
let out = '';
for (let i = 0; i < k; i++) {
    switch (tokens[p++]) {
        case 1:
            if (c + 1 >= m) continue;
            c++;
            [top, east, bottom, west] = [west, top, east, bottom];
            break;
        case 2:
            if (c - 1 < 0) continue;
            c--;
            [top, west, bottom, east] = [east, top, west, bottom];
            break;
        case 3:
            if (r - 1 < 0) continue;
            r--;
            [top, north, bottom, south] = [south, top, north, bottom];
            break;
        case 4:
            if (r + 1 >= n) continue;
            r++;
            [top, south, bottom, north] = [north, top, south, bottom];
            break;
    }
    if (board[r][c] === 0) board[r][c] = bottom;
    else {
        bottom = board[r][c];
        board[r][c] = 0;
    }
    out += top + '\n';
}
process.stdout.write(out);
