"""JavaScript, on Node. `guests/host.js` is its host, and `guests/judge.js` precedes a program."""
