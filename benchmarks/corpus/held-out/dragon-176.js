function main(lines) {
  const n = lines[0][0];
  const field = [];
  for (let i = 0; i < 101; i++) {
    field[i] = [];
  }

  for (let i = 1; i <= n; i++) {
    const pos = lines[i].slice(0, 2);
    const vectors = [{ 0: [1, 0], 1: [0, -1], 2: [-1, 0], 3: [0, 1] }[lines[i][2]]];
    let left = lines[i][3];
    while (left > 0) {
      for (let j = vectors.length - 1; j > -1; j--) {
        const [vx, vy] = vectors[j];
        vectors.push([-vy, vx]);
      }
      left--;
    }
    field[pos[0]][pos[1]] = true;
    for (const [vx, vy] of vectors) {
      pos[0] += vx;
      pos[1] += vy;
      field[pos[0]][pos[1]] = true;
    }
  }

  let square = 0;
  for (let i = 1; i < 100; i++) {
    for (let j = 1; j < 100; j++) {
      if (!field[i][j] || !field[i][j + 1]) continue;
      if (field[i + 1][j] && field[i + 1][j + 1]) square++;
    }
  }
  return square;
}

const raw = require("fs").readFileSync("/dev/stdin").toString().trim();
console.log(main(raw.split("\n").map((e) => e.split(" ").map(Number))));
