class Dragon {
  constructor(x, y, d) {
    this.x = x;
    this.y = y;
    this.dirs = [d];
  }

  evolve() {
    this.dirs = this.dirs.reduceRight((acc, d) => {
      acc.push((d + 1) % 4);
      return acc;
    }, [...this.dirs]);
  }

  drawOn(canvas) {
    let { x, y } = this;
    for (const d of this.dirs) {
      canvas[y * 101 + x] = true;
      switch (d) {
        case 0: x++; break;
        case 1: y--; break;
        case 2: x--; break;
        case 3: y++; break;
      }
    }
  }
}

let text = '';
process.stdin.on('data', (chunk) => (text += chunk));
process.stdin.on('end', () => {
  const [[n], ...rest] = text.trim().split('\n').map((l) => l.split(' ').map(Number));
  const canvas = new Array(101 * 101).fill(false);
  for (let i = 0; i < n; i++) {
    const [x, y, d, g] = rest[i];
    const dragon = new Dragon(x, y, d);
    for (let k = 0; k < g; k++) dragon.evolve();
    dragon.drawOn(canvas);
  }
  let answer = 0;
  for (let y = 0; y < 100; y++) {
    for (let x = 0; x < 100; x++) {
      if ([0, 1, 101, 102].every((o) => canvas[y * 101 + x + o])) answer++;
    }
  }
  console.log(answer);
});
