# The written part of the contract. The build adds the routes and schemas from the code; the whole is /openapi.yaml.
openapi: 3.1.0
info:
  title: Go Referee
  version: "1"
  description: |
    Referees the game of Go: legality, captures, scoring with dead stones found, and validation of SGF files.

    Send a game as SGF bytes with options in the query, as a form upload with the part `file`, or as JSON with `sgf`
    or `moves`. Points are GTP (`Q16`) unless `coordinates` says otherwise. An illegal move is an answer, not an error.

    Routes, fields and codes are never renamed or removed. Replies may gain fields, codes and values.
tags:
  - name: Games
    description: One game or file
  - name: Batches
    description: A whole archive, answered as NDJSON
  - name: Rules
    description: Variants, limits and rules texts
components:
  responses:
    Malformed:
      description: "`malformed-json` or `malformed-request`: the body or the URL cannot be decoded."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    LimitExceeded:
      description: "`limit-exceeded`, naming the limit."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Invalid:
      description: "`invalid-request`, naming the field; or `invalid-sgf`, with line and column."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Busy:
      description: "`busy`: nothing was done, so the request can be sent again."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  examples:
    file:
      summary: A finished game on 5x5
      value: "(;GM[1]FF[4]SZ[5]KM[0.5]RU[Japanese];B[cc];W[dc];B[cb];W[db];B[cd];W[dd];B[ca];W[da];B[ce];W[de];B[];W[])"
    replayCapture:
      summary: The first capture wins Atari-Go
      value: {variant: atari-go, size: 9, moves: [A2, A1, B1]}
    replayHints:
      summary: What should a beginner play here?
      value: {variant: capture-3, size: 9, moves: [D5, E5, F5, A1, E6], include: [hints, chains]}
    scoreFound:
      summary: Find the dead stone, and count
      value:
        size: 7
        setup:
          black: [D1, D2, D3, D4, D5, D6, D7]
          white: [E1, E2, E3, E4, E5, E6, E7, C7]
        moves: [pass, pass]
        include: [groups]
    scoreGiven:
      summary: Count with the dead stones that the players agreed
      value:
        variant: chinese
        size: 7
        setup:
          black: [D1, D2, D3, D4, D5, D6, D7]
          white: [E1, E2, E3, E4, E5, E6, E7, C7]
        moves: [pass, pass]
        deadStones: [C7]
    validate:
      summary: A move on an occupied point, and komi in hundredths
      value: {sgf: "(;SZ[9]KM[650];B[ee];W[ee])", include: [sgf]}
    diagram:
      summary: An opening with its moves numbered
      value: {size: 9, moves: [E5, C4, G4, D6], show: [numbers]}
