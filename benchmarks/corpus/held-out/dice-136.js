let input = require("fs").readFileSync("/dev/stdin").toString().split("\n");
let info = input[0].split(" ");
let N = parseInt(info[0]);
let M = parseInt(info[1]);
let x = info[2];
let y = info[3];
let K = parseInt(info[4]);

let arr = [];
for (let i = 1; i <= N; i++) {
  arr.push(input[i].split(" ").map((el) => parseInt(el)));
}
let move = input[N + 1].split(" ").map((el) => parseInt(el));

let dx = [0, 0, -1, 1];
let dy = [1, -1, 0, 0];
let garo = [0, 0, 0]; // 서 위 동
let sero = [0, 0, 0]; // 북 위 남
let floor = 0;

for (let i = 0; i < K; i++) {
  let d = move[i] - 1;
  let nx = x + dx[d];
  let ny = y + dy[d];
  if (nx >= 0 && nx < N && ny >= 0 && ny < M) {
    let line = d < 2 ? garo : sero;
    if (d == 0 || d == 3) {
      line.unshift(floor);
      floor = line.pop();
    } else {
      line.push(floor);
      floor = line.shift();
    }
    garo[1] = sero[1] = line[1];
    if (arr[nx][ny] == 0) {
      arr[nx][ny] = floor;
    } else {
      floor = arr[nx][ny];
      arr[nx][ny] = 0;
    }
    console.log(line[1]);
    x = nx;
    y = ny;
  }
}
