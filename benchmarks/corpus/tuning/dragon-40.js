const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const input = require('fs').readFileSync(filePath).toString().trim().split('\n');

function solution(curves) {
  const SIZE = 100;
  const visited = [...Array(SIZE)].map(() => Array(SIZE).fill(false));
  const first = [[1, 0], [0, -1], [-1, 0], [0, 1]];

  for (const [x, y, d, g] of curves) {
    const dots = [[x, y], [x + first[d][0], y + first[d][1]]];
    for (let gen = 0; gen < g; gen++) {
      // 끝 점을 기준으로 회전
      const [ex, ey] = dots[dots.length - 1];
      for (let i = dots.length - 2; i >= 0; i--) {
        dots.push([ex - (dots[i][1] - ey), ey + (dots[i][0] - ex)]);
      }
    }
    dots.forEach(([px, py]) => (visited[py][px] = true));
  }

  let answer = 0;
  for (let y = 0; y < SIZE - 1; y++) {
    for (let x = 0; x < SIZE - 1; x++) {
      if (visited[y][x] && visited[y][x + 1] && visited[y + 1][x] && visited[y + 1][x + 1]) answer++;
    }
  }
  return answer;
}

console.log(solution(input.slice(1).map((s) => s.split(' ').map(Number))));
