const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = Number(input[0]);
const arr = Array.from({ length: 101 }, () => Array(101).fill(0));
const dx = [1, 0, -1, 0];
const dy = [0, -1, 0, 1];

// 세대가 늘 때마다 꺾어서 두 배 길이만큼 간다
function dragon(x, y, d, g) {
  arr[y][x] = 1;
  let len = 1;
  for (let gen = 0; gen <= g; gen++) {
    for (let s = 0; s < len; s++) {
      const nd = (d + gen + (s % 2)) % 4;
      const nx = x + dx[nd];
      const ny = y + dy[nd];
      if (nx < 0 || ny < 0 || nx > 100 || ny > 100) return;
      arr[ny][nx] = 1;
      x = nx;
      y = ny;
    }
    if (gen > 0) len *= 2;
  }
}

for (let i = 0; i < n; i++) {
  const [x, y, d, g] = input[i + 1].split(" ").map(Number);
  dragon(x, y, d, g);
}

let res = 0;
for (let i = 0; i < 100; i++) {
  for (let j = 0; j < 100; j++) {
    if (arr[i][j] && arr[i][j + 1] && arr[i + 1][j] && arr[i + 1][j + 1]) res++;
  }
}
console.log(res);
