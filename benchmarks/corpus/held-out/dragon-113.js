const stdin = require('fs').readFileSync(0, 'utf8').split('\n');
const T = Number(stdin[0]);

// 10세대까지 미리 계산
const seq = [0];
for (let size = 1; size < 1024; size *= 2) {
	for (let i = 0; i < size; i++) seq[size + i] = seq[size - 1 - i] + 1;
}

const cols = new Map();
const put = (x, y) => {
	if (!cols.has(x)) cols.set(x, new Set());
	cols.get(x).add(y);
};

for (let line = 1; line < T; line++) {
	let [x, y, d, g] = stdin[line].split(' ').map((s) => parseInt(s, 10));
	put(x, y);
	for (let i = 0; i < 2 ** g; i++) {
		const k = (seq[i] + d) % 4;
		x += k === 0 ? 1 : k === 2 ? -1 : 0;
		y += k === 3 ? 1 : k === 1 ? -1 : 0;
		put(x, y);
	}
}

let ret = 0;
for (const [x, ys] of cols) {
	const right = cols.get(x + 1);
	if (!right) continue;
	for (const y of ys) {
		if (ys.has(y + 1) && right.has(y) && right.has(y + 1)) ret++;
	}
}
console.log(ret);
