const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const lines = [];
rl.on('line', (line) => {
    lines.push(line.trim());
}).on('close', () => {
    const n = parseInt(lines[0]);
    const map = [];
    for (let i = 0; i <= 100; i++) map.push(Array(101).fill(0));
    const mx = [1, 0, -1, 0];
    const my = [0, -1, 0, 1];

    for (let i = 1; i <= n; i++) {
        const t = lines[i].split(' ');
        let x = parseInt(t[0]);
        let y = parseInt(t[1]);
        const route = [t[2]];
        for (let g = 0; g < t[3]; g++) {
            const len = route.length;
            for (let k = 1; k <= len; k++) {
                route.push((route[len - k] + 1) % 4);
            }
        }
        map[x][y] = 1;
        route.forEach(function (r) {
            x += mx[r];
            y += my[r];
            map[x][y] = 1;
        });
    }

    let count = 0;
    for (let x = 0; x < 100; x++) {
        for (let y = 0; y < 100; y++) {
            if (map[x][y] + map[x + 1][y] + map[x][y + 1] + map[x + 1][y + 1] === 4) count++;
        }
    }
    console.log(count);
    process.exit();
});
