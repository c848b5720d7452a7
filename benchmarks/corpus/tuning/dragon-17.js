const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const N = Number(input.shift());
const field = [];
for (let i = 0; i < 101; i++) field[i] = Array(101).fill(false);

function curve(x, y, d, g) {
  const history = [d];
  for (let gen = 0; gen <= g; gen++) {
    const len = history.length;
    for (let i = 0; i < len; i++) {
      history.push((history[len - i - 1] + 1) % 4);
    }
  }

  field[y][x] = true;
  for (let i = 0; i < history.length; i++) {
    switch (history[i]) {
      case 0:
        x++;
        break;
      case 1:
        y--;
      case 2:
        x--;
        break;
      default:
        y++;
    }
    if (field[y] !== undefined) field[y][x] = true;
  }
}

for (let i = 0; i < N; i++) {
  const [x, y, d, g] = input[i].split(' ').map((el) => Number(el));
  curve(x, y, d, g);
}

let res = 0;
for (let i = 0; i < field.length; i++) {
  for (let j = 0; j < field[i].length; j++) {
    if (field[i][j] && field[i][j + 1] && field[i + 1][j] && field[i + 1][j + 1]) res++;
  }
}
console.log(res);
