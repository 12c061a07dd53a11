"""The calls of docs/clients.md, with the generated Python client. The arguments are the service's URL and a folder of inputs."""
import json
import sys
from pathlib import Path

from openapi_client import (ApiClient, BatchesApi, BatchScoreLine, BatchValidateLine, Configuration, DiagramRequest, GamesApi,
                            RulesApi, ScoreRequest)
from openapi_client.exceptions import ApiException

url, folder = sys.argv[1], Path(sys.argv[2])
client = ApiClient(Configuration(host=url))
games, batches = GamesApi(client), BatchesApi(client)
archive = (folder / "games.zip").read_bytes()

reply = games.score(ScoreRequest.from_json((folder / "game.json").read_text()))
print("score:", reply.result, *reply.score.dead_stones)

print("bytes:", games.validate_file((folder / "game.sgf").read_bytes()).games[0].black)

svg = games.diagram(DiagramRequest(size=9, moves=["E5"])).decode()
print("diagram:", "<svg" in svg and "svg")

lines = [BatchValidateLine.from_json(line) for line in batches.batch_validate(archive).splitlines()]
print("batch validate:", lines[0].name, lines[-1].summary.games)
lines = [BatchScoreLine.from_json(line) for line in batches.batch_score(archive).splitlines()]
print("batch score:", lines[0].name, lines[-1].summary.games)
print("batch clean:", batches.batch_clean(archive)[:2].decode())

print("variants:", any(variant.id == "japanese" for variant in RulesApi(client).variants().variants) and "japanese")
try:
    games.score(ScoreRequest(moves=["nowhere"]))
except ApiException as refusal:
    print("problem:", json.loads(refusal.body)["code"])
