const data = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n').map(l => l.split(' ').map(Number))
let [N, M, r, c] = data[0]
const cmds = data[N + 1]
const board = data.slice(1, N + 1)

const dice = new Array(7).fill(0)
const EW = [1, 4, 6, 3]
const NS = [1, 5, 6, 2]

function pull(order) {
  const first = dice[order[0]]
  for (let i = 0; i < 3; i++) dice[order[i]] = dice[order[i + 1]]
  dice[order[3]] = first
}

let answer = ''
for (const cmd of cmds) {
  const nr = cmd === 3 ? r - 1 : cmd === 4 ? r + 1 : r
  const nc = cmd === 1 ? c + 1 : cmd === 2 ? c - 1 : c
  if (!(nr >= 0 && nr < N && nc >= 0 && nc < M)) continue
  r = nr
  c = nc

  if (cmd === 1) pull(EW)
  else if (cmd === 2) pull(EW.reverse())
  else if (cmd === 3) pull(NS)
  else pull(NS.reverse())

  if (board[r][c] !== 0) {
    dice[6] = board[r][c]
    board[r][c] = 0
  } else {
    board[r][c] = dice[6]
  }
  answer += `${dice[1]}\n`
}
console.log(answer.trim())
