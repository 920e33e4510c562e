// Compares Nurikabe verdicts and speed, and the links and files of the marking kinds, with pzpr,
// the checker behind puzz.link.
// usage: node pzpr.js PROGRAM
"use strict";
const { spawnSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const pzpr = require(process.env.GRIDSIEVE_PZPR || "pzpr");

const reasons = {
  cs2x2: "pool",
  bkNoNum: "no-clue",
  csDivide: "split-sea",
  bkNumGe2: "many-clues",
  bkSizeNe: "island-size",
};

function gridsieve(words, input, kind = ["--kind", "nurikabe"]) {
  const options = { input, encoding: "utf8", maxBuffer: 1 << 30 };
  const result = spawnSync(process.argv[2], [...words.split(" "), ...kind], options);
  if (result.status === null || result.status > 1) throw new Error(result.stderr || result.error);
  return result.stdout;
}

const records = (text) => text.split(/(?=pzprv3)/);
const puzzle = new pzpr.Puzzle({ type: "player" });

function pzprReason(record) {
  puzzle.open(record);
  const result = puzzle.check(true);
  return result.complete ? "valid" : reasons[result[0]] || result[0];
}

// More changes than the generator's one, so that the order of the reasons matters.
function scramble(record, index) {
  let cell = 0;
  const flip = (symbol) => ((++cell * 7919 + index) % 53 > 0 ? symbol : symbol === "#" ? "." : "#");
  return index % 2 === 0 ? record : record.replace(/[#.]/g, flip);
}

function compareVerdicts() {
  const counts = {};
  for (const size of ["2x3", "5", "7x12", "10", "17x16", "33"]) {
    const made = gridsieve(`generate --size ${size} --count 1000 --faulty 0.6 --to pzprv3`);
    // pzpr does not judge a board with no black cell.
    const boards = records(made).map(scramble).filter((board) => board.includes("#"));
    const verdicts = gridsieve("check --report verdicts", boards.join("")).split("\n");
    boards.forEach((board, index) => {
      const ours = verdicts[index].split(" ")[1] || verdicts[index];
      if (ours !== pzprReason(board)) throw new Error(`${ours}, not ${pzprReason(board)}:\n${board}`);
      counts[ours] = (counts[ours] || 0) + 1;
    });
  }
  console.log("agreed:", counts);
}

// Puts the lines' clues into the places beside the board, from the grid outwards.
function setLineClues(text) {
  const [ofRows, ofColumns] = text.split(":").slice(-2).map((part) => part.split("/"));
  puzzle.board.excell.each((place) => {
    if (place.bx < 0 && place.by < 0) return;
    const [clues, line, outwards] = place.bx < 0 ? [ofRows, place.by, place.bx] : [ofColumns, place.bx, place.by];
    const number = clues[line >> 1].split(",").reverse()[-outwards >> 1];
    place.qnum = number === undefined || (number === "0" && puzzle.pid === "nonogram") ? -1 : Number(number);
  });
}

// pzpr writes the link and the file of each puzzle, and judges its answer. Then it opens ours.
function compareLinks(kind, genre, sizes) {
  if (!pzpr.variety(genre).valid) return console.log(`${kind}: skipped, since this pzpr lacks it`);
  let valid = 0;
  let same = 0;
  for (const size of sizes) {
    const made = (words, input) => gridsieve(words, input, ["--kind", kind]);
    const pairs = made(`generate --size ${size} --count 100 ${size.includes("x") ? "--faulty 0.5" : "--puzzles"}`);
    const verdicts = made("check --require consistent --report verdicts", pairs).split("\n");
    const rowsOf = (grid) =>
      grid.replace(/:.*|\/$/, "").split("/").map((row) => row.split(grid.includes(",") ? "," : ""));
    const files = [];
    const links = pairs.trim().split("\n").map((pair, index) => {
      const [text, mask] = pair.split(" ");
      const [cells, marks] = [text, mask].map(rowsOf);
      const width = marks[0].length;
      puzzle.open(`${genre}/${width}/${marks.length}`);
      const own = (grid, cell) => grid[Math.floor(cell.id / width)][cell.id % width];
      puzzle.board.cell.each((cell) => {
        const value = () => own(cells, cell);
        if (kind === "hitori" || kind === "akari") cell.qnum = { ".": -1, "#": -2 }[value()] ?? Number(value());
        if (kind !== "tents") cell.qans = Number(own(marks, cell));
        else if (value() === "T") cell.qnum = 1;
        else if (own(marks, cell) === "1") cell.anum = 2;
      });
      if (kind === "star-battle") {
        puzzle.board.border.each((border) => {
          border.ques = Number(own(cells, border.sidecell[0]) !== own(cells, border.sidecell[1]));
        });
        puzzle.board.starCount.count = Number(text.split(":")[1] || 1);
      } else if (text.includes(":")) setLineClues(text);
      puzzle.board.rebuildInfo();
      // A player cannot put a mark on a wall or a tree, so pzpr does not look for one.
      const isRight = puzzle.check(true).complete && !verdicts[index].includes("blocked");
      if (isRight !== (verdicts[index] === "valid")) throw new Error(`${verdicts[index]}: ${pair}`);
      valid += Number(isRight);
      files.push(puzzle.getFileData());
      return `${puzzle.getURL()} ${mask}\n`;
    });
    if (gridsieve("convert --to lines", links.join(""), []) !== pairs) throw new Error(`misread:\n${links[0]}`);
    // A file has no room for a mark on a wall or a tree.
    const held = (list) => list.filter((_, index) => !verdicts[index].includes("blocked"));
    const heldPairs = held(pairs.split(/(?<=\n)/)).join("");
    if (gridsieve("convert --to lines", held(files).join(""), []) !== heldPairs) throw new Error(`misread:\n${files[0]}`);
    records(made("convert --to pzprv3", heldPairs)).forEach((file, index) => {
      if (puzzle.open(file).getFileData() !== held(files)[index]) throw new Error(`pzpr misreads:\n${file}`);
    });
    made("convert --to puzzlink --only puzzle", pairs).trim().split("\n").forEach((link, index) => {
      if (puzzle.open(link).getURL() !== links[index].split(" ")[0]) throw new Error(`pzpr misreads ${link}`);
      same += Number(link.split("?")[1] === puzzle.getURL().split("?")[1]);
    });
  }
  console.log(`${kind}: ${100 * sizes.length} links and files agreed, ${valid} with a valid answer, ${same} links alike to the letter`);
}

function rate(count, work) {
  const start = process.hrtime.bigint();
  work();
  return count / (Number(process.hrtime.bigint() - start) / 1e9);
}

function compareSpeed() {
  const pool = gridsieve("generate --size 10 --count 5000 --to pzprv3");
  const boards = records(pool);
  boards.slice(0, 1000).forEach(pzprReason);
  const theirs = rate(boards.length, () => boards.forEach(pzprReason));
  console.log(`pzpr: ${Math.round(theirs)} grids/s`);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridsieve-"));
  for (const format of ["pzprv3", "lines"]) {
    const file = path.join(folder, format);
    fs.writeFileSync(file, gridsieve(`convert --to ${format}`, pool).repeat(200));
    const ours = rate(200 * boards.length, () => gridsieve(`check -q --threads 1 ${file}`));
    console.log(`${format}, one thread: ${Math.round(ours)} grids/s, ${Math.round(ours / theirs)} times pzpr`);
  }
  fs.rmSync(folder, { recursive: true });
}

compareVerdicts();
// pzpr cannot read back the links that it writes for the numbers from 16 to 35.
compareLinks("hitori", "hitori", ["5", "7x12", "15x9"]);
compareLinks("akari", "lightup", ["5", "10", "7x12", "20x40"]);
compareLinks("star-battle", "starbattle", ["5", "9x9", "14x14 --stars 2", "30x30 --stars 3"]);
compareLinks("nonogram", "nonogram", ["5", "10", "7x12", "3x64", "45x50"]);
// Nor those for sums from 1,024.
compareLinks("kakurasu", "box", ["5", "8", "7x12", "30x40"]);
compareLinks("tents", "tents", ["5", "10", "7x12", "2x60", "64x64"]);
compareSpeed();
