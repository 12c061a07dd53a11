// The calls of docs/clients.md, with the generated TypeScript client. The arguments are the service's URL and a folder of inputs.
import { readFileSync } from 'node:fs';
import {
  BatchesApi, BatchScoreLineFromJSON, BatchValidateLineFromJSON, Configuration, GamesApi, ResponseError, RulesApi,
} from './index';

const [basePath, folder] = process.argv.slice(2);
const configuration = new Configuration({ basePath });
const games = new GamesApi(configuration);
const batches = new BatchesApi(configuration);

const blob = (name: string) => new Blob([new Uint8Array(readFileSync(`${folder}/${name}`))]);
const lines = async (ndjson: Blob) => (await ndjson.text()).trim().split('\n').map(line => JSON.parse(line));

async function main() {
  const reply = await games.score({ scoreRequest: JSON.parse(await blob('game.json').text()) });
  console.log('score:', reply.result, ...reply.score!.deadStones);

  console.log('bytes:', (await games.validateFile({ body: blob('game.sgf') })).games[0].black);

  const svg = await (await games.diagram({ diagramRequest: { size: 9, moves: ['E5'] } })).text();
  console.log('diagram:', svg.includes('<svg') && 'svg');

  const body = blob('games.zip');
  const validated = (await lines(await batches.batchValidate({ body }))).map(BatchValidateLineFromJSON);
  console.log('batch validate:', validated[0].name, validated.at(-1)!.summary!.games);
  const scored = (await lines(await batches.batchScore({ body }))).map(BatchScoreLineFromJSON);
  console.log('batch score:', scored[0].name, scored.at(-1)!.summary!.games);
  console.log('batch clean:', await (await batches.batchClean({ body })).slice(0, 2).text());

  const { variants } = await new RulesApi(configuration).variants();
  console.log('variants:', variants.some(variant => variant.id === 'japanese') && 'japanese');
  await games.score({ scoreRequest: { moves: ['nowhere'] } })
    .catch(async (refusal: ResponseError) => console.log('problem:', (await refusal.response.json()).code));
}

main();
