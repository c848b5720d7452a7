const lines = require('fs').readFileSync(0).toString().trim().split('\n').map(l => l.split(' ').map(Number))
const N = lines[0][0]

let table = [0]
for (let i = 0; i < 10; i++) {
  table = [...table, ...table.map(v => v + 1)]
}

const dx = [1, 0, -1, 0]
const dy = [0, -1, 0, 1]
const seen = {}

for (let i = 1; i <= N; i++) {
  let [x, y, d, g] = lines[i]
  seen[x + ' ' + y] = true
  for (let j = 0; j < 2 ** g; j++) {
    const nd = (table[j] + d) % 4
    x += dx[nd]
    y += dy[nd]
    seen[x + ' ' + y] = true
  }
}

const corner = [[0, 0], [0, 1], [1, 0], [1, 1]]
let total = 0
for (let x = 0; x < 100; x++) {
  for (let y = 0; y < 100; y++) {
    if (corner.every(([a, b]) => seen[(x + a) + ' ' + (y + b)])) total++
  }
}
console.log(total)
