const data = require('fs').readFileSync(0).toString().trim().split('\n')
const n = +data.shift()
const grid = Array.from(Array(101), () => new Uint8Array(101))

function getPath(d, g) {
  const path = [d]
  for (let i = 0; i < g; i++) {
    const stack = path.slice()
    while (stack.length) path.push((stack.pop() + 1) % 4)
  }
  return path
}

for (let i = 0; i < n; i++) {
  let [x, y, d, g] = data[i].split(' ').map(Number)
  grid[y][x] = 1
  for (const p in getPath(d, g)) {
    if (p == 0) x++
    else if (p == 1) y--
    else if (p == 2) x--
    else if (p == 3) y++
    grid[y][x] = 1
  }
}

let cnt = 0
for (let y = 1; y < 101; y++) {
  for (let x = 1; x < 101; x++) {
    cnt += grid[y][x] & grid[y - 1][x] & grid[y][x - 1] & grid[y - 1][x - 1]
  }
}
console.log(cnt)
