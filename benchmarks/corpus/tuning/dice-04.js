const rl = require('readline').createInterface({ input: process.stdin });
let input = [];
rl.on('line', function (line) {
    input.push(line);
});
rl.on('close', function () {
    main();
});

function main() {
    let [N, M, r, c, K] = input[0].split(' ').map((el) => parseInt(el));
    let board = input.slice(1, N + 1).map((el) => el.split(' ').map((e) => parseInt(e)));
    let list = input[N + 1].split(' ').map((el) => parseInt(el));
    console.log(board);
    let belt = [0, 0, 0, 0]; // 위 동 아래 서
    let front = 0;
    let back = 0;
    let print = [];

    for (let i = 0; i < K; i++) {
        if (list[i] === 1 && c < M - 1) {
            c++;
            belt.unshift(belt.pop());
        } else if (list[i] === 2 && c > 0) {
            c--;
            belt.push(belt.shift());
        } else if (list[i] === 3 && r > 0) {
            r--;
            [belt[0], back, belt[2], front] = [front, belt[0], back, belt[2]];
        } else if (list[i] === 4 && r < N - 1) {
            r++;
            [belt[0], front, belt[2], back] = [back, belt[0], front, belt[2]];
        } else {
            continue;
        }
        if (board[r][c] === 0) {
            board[r][c] = belt[2];
        } else {
            belt[2] = board[r][c];
        }
        print.push(belt[0]);
    }
    console.log(print.join('\n'));
}
