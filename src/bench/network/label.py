"""Writes training positions, each with KataGo's lead and ownership. The labels are model-labelled.

A line of output is an SGF game cut off at the position, a tab, Black's lead under Japanese rules, a tab, and Black's ownership of each point
in hundredths, row by row from the top.
"""
import csv
import json
import random
import re
import subprocess
import tempfile
from dataclasses import dataclass, replace

COLUMNS = "ABCDEFGHJKLMNOPQRST"
# How many positions of one round come from each set of games.
SHARES = {"pro-more": 900, "counted": 800, "marked": 150, "amateur": 150}
# How many games of one round KataGo plays against itself on each board.
SELF_PLAY = {(9, 9): 14, (7, 7): 4, (5, 5): 4, (13, 13): 1}


@dataclass(frozen=True)
class Game:
    width: int
    height: int
    komi: float = 6.5
    setup: tuple = ()
    moves: tuple = ()

    @staticmethod
    def parse(sgf):
        size, komi = int(re.search(r"SZ\[(\d+)", sgf)[1]), re.search(r"KM\[(-?[\d.]+)", sgf)
        setup = [(color, point) for color, points in re.findall(r"A([BW])((?:\[..\])+)", sgf) for point in re.findall("[a-s]{2}", points)]
        return Game(size, size, round(2 * float(komi[1])) / 2 if komi else 0, tuple(setup), tuple(re.findall(r";([BW])\[([a-s]{2})\]", sgf)))

    def sgf(self):
        size = self.width if self.width == self.height else f"{self.width}:{self.height}"
        stones = {color: "".join(f"[{point}]" for owner, point in self.setup if owner == color) for color in "BW"}
        setup = "".join(f"A{color}{points}" for color, points in stones.items() if points)
        return f"(;SZ[{size}]KM[{self.komi:g}]RU[Japanese]{setup}{''.join(f';{color}[{point}]' for color, point in self.moves)})"


class KataGo:
    """KataGo's analysis engine at one visit. Its time depends on the largest board that it must hold."""

    def __init__(self, folder, blocks, side):
        self.config = tempfile.NamedTemporaryFile("w", suffix=".cfg")
        self.config.write("numAnalysisThreads=1\nnumSearchThreads=1\nnumEigenThreadsPerModel=1\nnnMaxBatchSize=1\nnnCacheSizePowerOfTwo=4\n"
                          "nnMutexPoolSizePowerOfTwo=4\nreportAnalysisWinratesAs=BLACK\nnodeTableShardsPowerOfTwo=8\n"
                          f"maxBoardXSizeForNNBuffer={side}\nmaxBoardYSizeForNNBuffer={side}\n")
        self.config.flush()
        model = min(folder.rglob(f"*-b{blocks}c*.bin.gz"))
        self.process = subprocess.Popen([folder / "bin/katago", "analysis", "-model", model, "-config", self.config.name],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)

    def ask(self, game, policy=False):
        """The engine's reply, which holds "error" if it refuses the game."""
        def stones(placed):
            return [[color, COLUMNS[ord(point[0]) - 97] + str(game.height + 97 - ord(point[1]))] for color, point in placed]
        query = {"id": "", "boardXSize": game.width, "boardYSize": game.height, "rules": "japanese", "komi": game.komi, "maxVisits": 1,
                 "initialStones": stones(game.setup), "moves": stones(game.moves), "includeOwnership": True, "includePolicy": policy}
        print(json.dumps(query), file=self.process.stdin, flush=True)
        while "warning" in (reply := json.loads(self.process.stdout.readline())):
            pass
        return reply


def line(game, reply):
    return f"{game.sgf()}\t{reply['rootInfo']['scoreLead']:.2f}\t{' '.join(str(round(100 * value)) for value in reply['ownership'])}\n"


def manifest(folder):
    with open(folder / "manifest.tsv", encoding="utf-8") as rows:
        return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE))


def records(folder):
    joined = folder / "games.sgf"
    return joined.read_text().splitlines() if joined.exists() else [(folder / row["file"]).read_text() for row in manifest(folder)]


def training_games(games, name):
    """The games of a set, less every third row, which is set aside, and less any game that opens as one of `estimate` does."""
    tests = {Game.parse(sgf).moves for sgf in records(games / "estimate")}
    lengths = {len(moves) for moves in tests}
    kept = [Game.parse(sgf) for number, sgf in enumerate(records(games / name), 1) if number % 3 != 0]
    return [game for game in kept if len(game.moves) > 10 and not any(game.moves[:length] in tests for length in lengths)]


def cut(game, dice):
    """The game at its end one time in ten, and else at any move."""
    return game if dice.random() < 1 / 10 else replace(game, moves=game.moves[:dice.randint(1, len(game.moves))])


def self_play(katago, width, height, dice):
    """The positions of a game between two players of random strength, from beginners up. It ends when passing is the best move."""
    game = Game(width, height)
    players = {color: (dice.choice((0.8, 1, 1.3, 1.7, 2.2)), dice.choice((0, 0, 0.03, 0.1, 0.3))) for color in "BW"}
    while len(game.moves) < 1.3 * width * height and "error" not in (reply := katago.ask(game, policy=True)):
        yield line(game, reply)
        *chances, passing = reply["policy"]
        if passing > max(chances) or max(chances) <= 0:
            return
        color = "BW"[len(game.moves) % 2]
        temperature, blunders = players[color]
        power = 0.05 if dice.random() < blunders else 1 / temperature
        y, x = divmod(dice.choices(range(len(chances)), [max(chance, 0) ** power for chance in chances])[0], width)
        game = replace(game, moves=(*game.moves, (color, chr(97 + x) + chr(97 + y))))


def label(games, katago, rounds, out, seed=1):
    """Writes about 3,500 positions a round. KataGo's 10 blocks label 2,000 from real games, and its 6 blocks play the rest."""
    dice = random.Random(seed)
    players = {side: KataGo(katago, 6, side) for side in (7, 9, 13)}
    judges = {side: KataGo(katago, 10, side) for side in (9, 19)}
    sets = {name: training_games(games, name) for name in SHARES}

    def smallest(engines, width, height):
        return engines[min(side for side in engines if side >= max(width, height))]

    for _ in range(rounds):
        boards = [board for board, count in SELF_PLAY.items() for _ in range(count)]
        boards += [(dice.randint(2, 7), dice.randint(2, 7)) for _ in range(6)] + [(dice.randint(3, 13), dice.randint(6, 13))]
        for board in boards:
            out.writelines(self_play(smallest(players, *board), *board, dice))
        for name, count in SHARES.items():
            for game in [cut(game, dice) for game in dice.choices(sets[name], k=count)]:
                if "error" not in (reply := smallest(judges, game.width, game.height).ask(game)):
                    out.write(line(game, reply))
        out.flush()
