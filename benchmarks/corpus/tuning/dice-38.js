const raw = require("fs").readFileSync(0, "utf-8").trim().split("\n")
const toNums = (s) => s.trim().split(" ").map(Number)
const [H, W, sr, sc] = toNums(raw[0])
const area = raw.slice(1, H + 1).map(toNums)

// [뒤, 위, 앞, 아래, 왼, 오]
const turn = {
  1: (d) => [d[0], d[4], d[2], d[5], d[3], d[1]],
  2: (d) => [d[0], d[5], d[2], d[4], d[1], d[3]],
  3: (d) => [d[1], d[2], d[3], d[0], d[4], d[5]],
  4: (d) => [d[3], d[0], d[1], d[2], d[4], d[5]],
}
const offset = { 1: [0, 1], 2: [0, -1], 3: [-1, 0], 4: [1, 0] }
const isValid = (r, c) => r >= 0 && r < H && c >= 0 && c < W

let cube = [0, 0, 0, 0, 0, 0]
let now = [sr, sc]
let ans = []
toNums(raw[H + 1]).forEach((v) => {
  const r = now[0] + offset[v][0]
  const c = now[1] + offset[v][1]
  if (!isValid(r, c)) return
  now = [r, c]
  cube = turn[v](cube)
  if (area[r][c] !== 0) {
    cube[3] = area[r][c]
    area[r][c] = 0
  } else area[r][c] = cube[3]
  ans.push(cube[3])
})
console.log(ans.join("\n"))
