class Dice {
  constructor(x, y) {
    this.x = x;
    this.y = y;
    this.side = [0, 1, 2, 3, 4, 5, 6];
  }

  cycle(a, b, c, d) {
    const s = this.side;
    [s[a], s[b], s[c], s[d]] = [s[d], s[a], s[b], s[c]];
  }

  roll(dir) {
    if (dir === 1) this.cycle(1, 3, 6, 4);
    if (dir === 2) this.cycle(1, 4, 6, 3);
    if (dir === 3) this.cycle(1, 2, 6, 5);
    if (dir === 4) this.cycle(1, 5, 6, 2);
  }
}

const rows = require('fs')
  .readFileSync(0)
  .toString()
  .trim()
  .split('\n')
  .map((v) => v.split(' ').map(Number));
const [n, m, x, y] = rows[0];
const area = rows.slice(1, -1);
const dice = new Dice(x, y);
const delta = [[0, 1], [0, -1], [-1, 0], [1, 0]];
const log = [];

for (const dir of rows[n + 1]) {
  const [dx, dy] = delta[dir - 1];
  dice.x += dx;
  dice.y += dy;
  if (dice.x < 0 || dice.x >= n || dice.y < 0 || dice.y >= m) {
    continue;
  }
  dice.roll(dir);
  const value = area[dice.x][dice.y];
  if (value === 0) {
    area[dice.x][dice.y] = dice.side[6];
  } else {
    dice.side[6] = value;
    area[dice.x][dice.y] = 0;
  }
  log.push(dice.side[1]);
}
console.log(log.join('\n'));
