const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const lines = [];
rl.on('line', (line) => {
    lines.push(line.trim());
}).on('close', () => {
    const n = parseInt(lines.shift());
    const map = new Array(101).fill(new Array(101).fill(0));
    const move = [[0, 1], [-1, 0], [0, -1], [1, 0]];

    for (let t = 0; t < n; t++) {
        let [c, r, d, g] = lines[t].split(' ').map((v) => +v);
        let path = [d];
        while (g--) {
            path = path.concat(path.map((v) => (v + 1) % 4).reverse());
        }
        map[r][c] = 1;
        path.forEach((v) => {
            r += move[v][0];
            c += move[v][1];
            map[r][c] = 1;
        });
    }

    let cnt = 0;
    for (let r = 0; r < 100; r++)
        for (let c = 0; c < 100; c++)
            cnt += map[r][c] & map[r][c + 1] & map[r + 1][c] & map[r + 1][c + 1];
    console.log(cnt);
    process.exit();
});
