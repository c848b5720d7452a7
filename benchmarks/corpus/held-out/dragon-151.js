let input = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(v => +v);
let idx = 0;

function solution() {
  const n = input[idx++];
  const visited = [...Array(101)].map(() => Array(101).fill(false));
  // → ↑ ← ↓
  const dir = [[0, 1], [-1, 0], [0, -1], [1, 0]];

  for (let t = 0; t < n; t++) {
    let r = input[idx++];
    let c = input[idx++];
    let arr = [input[idx++]];
    const gen = input[idx++];

    for (let i = 0; i < gen; i++) {
      arr = arr.concat(arr.map(v => (v + 1) % 4).reverse());
    }

    visited[r][c] = true;
    for (let v of arr) {
      r += dir[v][0];
      c += dir[v][1];
      if (r < 0 || r > 100 || c < 0 || c > 100) continue;
      visited[r][c] = true;
    }
  }

  let result = 0;
  for (let r = 0; r < 99; r++)
    for (let c = 0; c < 99; c++)
      if (visited[r][c] && visited[r][c + 1] && visited[r + 1][c] && visited[r + 1][c + 1]) result += 1;
  return result;
}

console.log(solution());
