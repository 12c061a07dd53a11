---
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
  description: "A whole archive, answered as NDJSON"
- name: Rules
  description: "Variants, limits and rules texts"
components:
  responses:
    Malformed:
      description: "`malformed-json` or `malformed-request`: the body or the URL cannot\
        \ be decoded."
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
      description: "`invalid-request`, naming the field; or `invalid-sgf`, with line\
        \ and column."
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
      value:
        variant: atari-go
        size: 9
        moves:
        - A2
        - A1
        - B1
    replayHints:
      summary: What should a beginner play here?
      value:
        variant: capture-3
        size: 9
        moves:
        - D5
        - E5
        - F5
        - A1
        - E6
        include:
        - hints
        - chains
    scoreFound:
      summary: "Find the dead stone, and count"
      value:
        size: 7
        setup:
          black:
          - D1
          - D2
          - D3
          - D4
          - D5
          - D6
          - D7
          white:
          - E1
          - E2
          - E3
          - E4
          - E5
          - E6
          - E7
          - C7
        moves:
        - pass
        - pass
        include:
        - groups
    scoreGiven:
      summary: Count with the dead stones that the players agreed
      value:
        variant: chinese
        size: 7
        setup:
          black:
          - D1
          - D2
          - D3
          - D4
          - D5
          - D6
          - D7
          white:
          - E1
          - E2
          - E3
          - E4
          - E5
          - E6
          - E7
          - C7
        moves:
        - pass
        - pass
        deadStones:
        - C7
    validate:
      summary: "A move on an occupied point, and komi in hundredths"
      value:
        sgf: "(;SZ[9]KM[650];B[ee];W[ee])"
        include:
        - sgf
    diagram:
      summary: An opening with its moves numbered
      value:
        size: 9
        moves:
        - E5
        - C4
        - G4
        - D6
        show:
        - numbers
  schemas:
    Atari:
      type: object
      properties:
        color:
          $ref: "#/components/schemas/Color"
        stones:
          type: array
          items:
            type: string
        liberty:
          type: string
      additionalProperties: true
      required:
      - color
      - stones
      - liberty
    BatchScoreLine:
      description: "One line of the reply: a name with a reply or a problem, or the\
        \ summary."
      type: object
      properties:
        name:
          type: string
          description: "The path in the archive, `game 3` of a collection, or `line\
            \ 3` of NDJSON."
        game:
          type: integer
          format: int32
          description: "The game's number in its file or collection, from 1."
        reply:
          $ref: "#/components/schemas/ScoreReply"
        problem:
          $ref: "#/components/schemas/Problem"
        summary:
          $ref: "#/components/schemas/BatchSummary"
      additionalProperties: true
    BatchSummary:
      type: object
      description: The last line of every batch. A reply without it was cut off.
      properties:
        complete:
          type: boolean
          description: False if a limit or damage stopped the batch; the line before
            says which.
        files:
          type: integer
          format: int32
          description: "Files, games of a collection, or NDJSON requests that were\
            \ taken up."
        games:
          type: integer
          format: int64
          description: Games in the replies.
        failed:
          type: integer
          format: int64
          description: Entries and games that got a problem instead of a reply.
        skipped:
          type: integer
          format: int32
          description: "Folders, and entries that are no game files."
        illegal:
          type: integer
          format: int64
          description: Games whose `legal` is false.
        valid:
          type: integer
          format: int64
          description: "From `validate`: files whose `valid` is true."
        differing:
          type: integer
          format: int64
          description: "From `score`: games whose `matchesRecord` is false."
        unsettled:
          type: integer
          format: int64
          description: "From `score`: games whose `settled` is false."
        repaired:
          type: integer
          format: int64
          description: "From `clean`: SGF files that were written anew."
        converted:
          type: integer
          format: int64
          description: "From `clean`: files of other formats that became SGF."
        duplicates:
          type: integer
          format: int64
          description: "From `clean` with `dropDuplicates`: games that were left out."
        addedResults:
          type: integer
          format: int64
          description: "From `clean` with `addResults`: games that gained a result."
        skippedFiles:
          type: array
          items:
            type: string
          description: "The names of the first 1,000 skipped files, without folders\
            \ and what macOS adds."
      additionalProperties: true
      required:
      - complete
      - files
      - games
      - failed
      - skipped
      - illegal
      - skippedFiles
    BatchValidateLine:
      description: "One line of the reply: a name with a reply or a problem, or the\
        \ summary."
      type: object
      properties:
        name:
          type: string
          description: "The path in the archive, `game 3` of a collection, or `line\
            \ 3` of NDJSON."
        game:
          type: integer
          format: int32
          description: "The game's number in its file or collection, from 1."
        reply:
          $ref: "#/components/schemas/ValidateReply"
        problem:
          $ref: "#/components/schemas/Problem"
        summary:
          $ref: "#/components/schemas/BatchSummary"
      additionalProperties: true
    Branch:
      type: object
      description: A branch's first move; null if it ends or forks again before any.
      properties:
        color:
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        point:
          type:
          - string
          - "null"
          description: A point or `pass`.
        setup:
          type: boolean
          description: Whether setup comes before that move.
        name:
          type:
          - string
          - "null"
          description: The name of the branch's first node.
      additionalProperties: true
      required:
      - color
      - point
      - setup
      - name
    Capture:
      type: object
      description: "The stones that one move took. After a suicide, `by` is the mover's\
        \ opponent."
      properties:
        move:
          type: integer
          format: int32
        by:
          $ref: "#/components/schemas/Color"
        point:
          type: string
        stones:
          type: array
          items:
            type: string
      additionalProperties: true
      required:
      - move
      - by
      - point
      - stones
    Chain:
      type: object
      properties:
        color:
          $ref: "#/components/schemas/Color"
        stones:
          type: array
          items:
            type: string
        liberties:
          type: array
          items:
            type: string
      additionalProperties: true
      required:
      - color
      - stones
      - liberties
    Clock:
      type: object
      description: "The time left, and the periods or stones of overtime left."
      properties:
        seconds:
          type:
          - number
          - "null"
        periods:
          type:
          - integer
          - "null"
          format: int32
      additionalProperties: true
      required:
      - seconds
      - periods
    Clocks:
      type: object
      properties:
        black:
          anyOf:
          - $ref: "#/components/schemas/Clock"
          - type: "null"
        white:
          anyOf:
          - $ref: "#/components/schemas/Clock"
          - type: "null"
      additionalProperties: true
      required:
      - black
      - white
    Code:
      type: string
      enum:
      - no-game
      - wrong-format
      - text-outside-game
      - moves-outside-game
      - wrapper-removed
      - charset-guessed
      - charset-guessed-earlier
      - charset-mismatch
      - charset-unknown
      - charset-mixed
      - charset-undeclared
      - charset-default
      - invalid-bytes
      - earlier-loss
      - earlier-warning
      - truncated
      - missing-parenthesis
      - extra-parenthesis
      - missing-semicolon
      - missing-bracket
      - unescaped-bracket
      - move-inside-text
      - stray-text
      - property-without-value
      - value-without-property
      - empty-variation
      - node-after-variation
      - damaged-record
      - enciphered
      - unreadable-value
      - move-count-mismatch
      - players-doubtful
      - commentary-skipped
      - second-game-skipped
      - lowercase-identifier
      - invalid-identifier
      - unknown-property
      - repeated-property
      - extra-value
      - empty-value
      - invalid-value
      - nonstandard-value
      - property-alias
      - old-markup
      - misplaced-root-property
      - repeated-game-info
      - split-game-info
      - move-and-setup
      - move-in-root
      - annotation-without-move
      - conflicting-annotations
      - repeated-point
      - not-go
      - board-unsupported
      - invalid-size
      - invalid-move
      - extra-move
      - invalid-setup
      - missing-komi
      - missing-rules
      - unknown-rules
      - rules-unsupported
      - rules-doubtful
      - komi-scaled
      - komi-doubtful
      - komi-inferred
      - komi-contradicted
      - result-scaled
      - ambiguous-date
      - overtime-in-time-limit
      - handicap-inferred
      - handicap-mismatch
      - handicap-stones-placed
      - handicap-as-moves
      - result-disputed
      - rules-inferred
      - game-over
      - out-of-turn
      - pass-not-allowed
      - off-board
      - occupied
      - suicide
      - ko
      - superko
      - long-cycle
    Color:
      type: string
      enum:
      - black
      - white
    Compensation:
      type: string
      enum:
      - none
      - every-stone
      - all-but-one-stone
    Coordinates:
      type: string
      enum:
      - gtp
      - sgf
    Diagnostic:
      description: "Something wrong or worth knowing in a file, and its place."
      type: object
      properties:
        severity:
          type: string
          description: "`error`, `warning` or `info`."
        code:
          type: string
          description: "Stable, and never translated."
        message:
          type: string
        game:
          type:
          - integer
          - "null"
          format: int32
          description: From 1; null outside any game.
        path:
          type: array
          items:
            type: integer
            format: int32
          description: "The child taken at each fork on the way, from 1; empty on\
            \ the main line."
        move:
          type:
          - integer
          - "null"
          format: int32
          description: The number of the node's move; null if it has none.
        line:
          type:
          - integer
          - "null"
          format: int32
          description: From 1; null in a move list.
        column:
          type:
          - integer
          - "null"
          format: int32
          description: "From 1, in Unicode code points."
      additionalProperties: true
      required:
      - severity
      - code
      - message
      - game
      - path
      - move
      - line
      - column
    DiagramRequest:
      type: object
      additionalProperties: false
      properties:
        variant:
          description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
            \ then `japanese`."
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        ko:
          description: Overrides the variant's repetition rule. Capture variants always
            use `positional`.
          anyOf:
          - $ref: "#/components/schemas/KoRule"
          - type: "null"
        suicide:
          description: Overrides whether a chain of two or more stones may take its
            own last liberty.
          anyOf:
          - $ref: "#/components/schemas/Suicide"
          - type: "null"
        captureTarget:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: Overrides how many captured stones win a capture variant.
        compensation:
          description: Overrides what White gets for handicap stones under area counting.
          anyOf:
          - $ref: "#/components/schemas/Compensation"
          - type: "null"
        tax:
          description: "Overrides which surrounded points do not count: `none`, the\
            \ eyes in a `seki`, or `all`, which besides costs each living group two\
            \ points."
          anyOf:
          - $ref: "#/components/schemas/Tax"
          - type: "null"
        button:
          type:
          - boolean
          - "null"
          description: "Under area counting, whether the first to pass gets half a\
            \ point, by a pass that does not count towards the end."
        komi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
            \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        handicap:
          type:
          - integer
          - "null"
          format: int32
          maximum: 2704
          minimum: 0
          description: "Alone it places the fixed stones; with `setup.black` it only\
            \ drives komi, turn and compensation. 1 means no stone, Black first and\
            \ the handicap komi."
        defaultVariant:
          description: The rule set for a file without a known `RU`.
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        defaultKomi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: The komi for a file without `KM`.
        sgf:
          type:
          - string
          - "null"
          description: The text of an SGF file. Send either this or `moves`.
        game:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "Which game of a collection, from 1. Default: the first; all\
            \ for `validate` and in a batch."
        charset:
          type:
          - string
          - "null"
          description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
            \ detected."
        coordinates:
          description: "How points are written, in the request and the reply. Default:\
            \ `gtp`."
          anyOf:
          - $ref: "#/components/schemas/Coordinates"
          - type: "null"
        lang:
          type:
          - string
          - "null"
          description: "The language of text meant for people. Default: `Accept-Language`,\
            \ then English."
        moves:
          description: "Each a point, `pass` or a final `resign`, with an optional\
            \ colour in front (`W D4`); otherwise colours alternate. KataGo's pairs\
            \ and the items of `include=moves` are taken too, and an item may have\
            \ a `comment`, `timeLeft` and `periodsLeft`. An empty list is a bare position."
          type:
          - array
          - "null"
          items:
            type: string
        size:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "The side of a square board, for a move list. Default: 19."
        width:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "With `height`, in place of `size`."
        height:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "With `width`, in place of `size`."
        placement:
          description: "With `free`, the first `handicap` moves of a move list are\
            \ Black's. Default: `fixed`."
          anyOf:
          - $ref: "#/components/schemas/Placement"
          - type: "null"
        setup:
          description: The stones on the board before a move list.
          anyOf:
          - $ref: "#/components/schemas/SetupStones"
          - type: "null"
        firstPlayer:
          description: "Who makes the first move of a move list. Default: Black, or\
            \ White after handicap stones."
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        prisoners:
          description: The stones that each player has taken before a move list.
          anyOf:
          - $ref: "#/components/schemas/StartingPrisoners"
          - type: "null"
        info:
          description: "Names, date and result of a move list, to be stored with it."
          anyOf:
          - $ref: "#/components/schemas/GameInformation"
          - type: "null"
        path:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
          description: "Which child to take at each fork, from 1. Past the end of\
            \ the list, the first."
        untilMove:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: "Play this many moves, and stop just before the next."
        onIllegal:
          description: "`continue` reports every violation, skips `off-board` and\
            \ `occupied` moves, and plays the others anyway. Default: `stop`."
          anyOf:
          - $ref: "#/components/schemas/OnIllegal"
          - type: "null"
        deadStones:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The players' agreed dead stones, final even when empty. One\
            \ stone marks its chain. Leave it out to have them found."
        removal:
          description: "`record`: stones under the opponent's `TB` or `TW` are dead.\
            \ `auto`: find them. Default: `record` where the node reached has marks."
          anyOf:
          - $ref: "#/components/schemas/Removal"
          - type: "null"
        teire:
          description: "Which of a player's own points territory counting leaves out.\
            \ Default: `all` where the dead stones are found and the last move is\
            \ no pass, else `false-eyes`."
          anyOf:
          - $ref: "#/components/schemas/Teire"
          - type: "null"
        show:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Shown"
          description: "What to draw besides the stones: `numbers`, `territory`, `dead`,\
            \ `doubts`, `marks`, `labels`, `ownership`, `key-points`."
        numbersFrom:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "Numbers the stones from this move on, as `show=numbers` does\
            \ from move 1."
        untilNode:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: "Stops at the node with this index in `include=nodes`, from\
            \ 0. Not with `untilMove`."
        crop:
          type:
          - string
          - "null"
          description: "Draws a part of the board: `view` (the file's `VW`), `auto`\
            \ (that, or else around the stones), or two corners such as `A1:K10`."
    Difference:
      type: object
      properties:
        color:
          $ref: "#/components/schemas/Color"
        stones:
          type: array
          items:
            type: string
        marked:
          type: string
          description: "What the players said: `dead` or `alive`."
        status:
          type: string
          description: "What we find: `alive`, `dead`, `seki` or `unclear`."
        confidence:
          type: string
          description: "How sure we are: `proved`, `high` or `low`."
        message:
          type: string
      additionalProperties: true
      required:
      - color
      - stones
      - marked
      - status
      - confidence
      - message
    Doubt:
      type: object
      description: A place where the count is an estimate.
      properties:
        code:
          type: string
          description: "`open-border`, `open-ko` or `unclear-group`."
        points:
          type: array
          items:
            type: string
      additionalProperties: true
      required:
      - code
      - points
    Estimate:
      description: What the position is expected to come to. It is never a result.
      type: object
      properties:
        lead:
          type: number
          description: "In points with komi, and positive for Black."
        ownership:
          type: array
          items:
            type: array
            items:
              type: number
          description: "The rows from the top, from -1 for White's points to 1 for\
            \ Black's."
      additionalProperties: true
      required:
      - lead
      - ownership
    Extra:
      type: string
      enum:
      - moves
      - legalMoves
      - chains
      - hints
      - suggestion
      - groups
      - info
      - sgf
      - nodes
      - opinion
      - estimate
      - leads
    FieldError:
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer such as `/moves/3`. The query parameter `komi`
            is `/komi`.
        message:
          type: string
      additionalProperties: true
      required:
      - pointer
      - message
    FileForm:
      type: object
      properties:
        file:
          type: string
          format: binary
      required:
      - file
    Format:
      type: string
      enum:
      - sgf
      - gib
      - ngf
      - ugf
    GameInformation:
      type: object
      description: "The game information of FF[4]. What a record does not give is\
        \ left out."
      properties:
        black:
          type:
          - string
          - "null"
        white:
          type:
          - string
          - "null"
        blackRank:
          type:
          - string
          - "null"
        whiteRank:
          type:
          - string
          - "null"
        blackTeam:
          type:
          - string
          - "null"
        whiteTeam:
          type:
          - string
          - "null"
        date:
          type:
          - string
          - "null"
          description: "`DT`: `2024-03-09`, a month, a year, or a list of days with\
            \ commas."
        name:
          type:
          - string
          - "null"
          description: "`GN`: the name of the game."
        event:
          type:
          - string
          - "null"
        round:
          type:
          - string
          - "null"
        place:
          type:
          - string
          - "null"
        timeLimit:
          type:
          - number
          - "null"
          maximum: 100000000
          minimum: 0
          description: "`TM`: the main time in seconds."
        overtime:
          type:
          - string
          - "null"
        opening:
          type:
          - string
          - "null"
        comment:
          type:
          - string
          - "null"
          description: "`GC`: a note on the whole game."
        source:
          type:
          - string
          - "null"
        annotator:
          type:
          - string
          - "null"
        enteredBy:
          type:
          - string
          - "null"
          description: "`US`: who entered the record."
        copyright:
          type:
          - string
          - "null"
        result:
          type:
          - string
          - "null"
          description: "`RE`, such as `B+3.5`, `W+R`, `W+T`, `B+F`, `0` or `Void`."
        rules:
          description: The variant that `RU` names.
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        komi:
          type:
          - number
          - "null"
          maximum: 100000000
          minimum: -100000000
        handicap:
          type:
          - integer
          - "null"
          format: int32
          maximum: 2704
          minimum: 0
      additionalProperties: false
    GameRecord:
      type: object
      description: What the file claims.
      properties:
        black:
          type:
          - string
          - "null"
        white:
          type:
          - string
          - "null"
        result:
          type:
          - string
          - "null"
        date:
          type:
          - string
          - "null"
        format:
          $ref: "#/components/schemas/Format"
        charset:
          type: string
        gameCount:
          type: integer
          format: int32
        info:
          description: With `include=info`.
          $ref: "#/components/schemas/GameInformation"
      additionalProperties: true
      required:
      - black
      - white
      - result
      - date
      - format
      - charset
      - gameCount
    GameSummary:
      type: object
      description: "One game, with its values normalised."
      properties:
        game:
          type: integer
          format: int32
        variant:
          type: string
        width:
          type:
          - integer
          - "null"
          format: int32
          description: "Null if the game is not Go, or its size is unusable."
        height:
          type:
          - integer
          - "null"
          format: int32
        komi:
          type: number
        handicap:
          type: integer
          format: int32
        black:
          type:
          - string
          - "null"
        white:
          type:
          - string
          - "null"
        result:
          type:
          - string
          - "null"
        date:
          type:
          - string
          - "null"
        moveCount:
          type: integer
          format: int32
          description: The whole main line as recorded.
        legal:
          type: boolean
          description: Whether the main line is whole and legal.
        fingerprint:
          type:
          - string
          - "null"
          description: Equal for the same game under rotation and mirroring; null
            without a stone.
        signature:
          type:
          - string
          - "null"
          description: "Six moves from the 20th to the 71st, equal under rotation\
            \ and mirroring; null for a shorter game."
        info:
          description: With `include=info`.
          $ref: "#/components/schemas/GameInformation"
      additionalProperties: true
      required:
      - game
      - variant
      - width
      - height
      - komi
      - handicap
      - black
      - white
      - result
      - date
      - moveCount
      - legal
      - fingerprint
      - signature
    Group:
      description: Chains of one colour that share one fate.
      type: object
      properties:
        color:
          $ref: "#/components/schemas/Color"
        stones:
          type: array
          items:
            type: string
        status:
          type: string
          description: "`alive`, `dead`, `seki`, `critical` or `unclear`."
        reason:
          type: string
          description: "What decided the status, such as `two-eyes` or `captured-by-reading`."
        eyes:
          type: array
          items:
            type: string
          description: One point in each eye.
        attack:
          type: array
          items:
            type: string
          description: "The points that kill a critical group, best first."
        defence:
          type: array
          items:
            type: string
          description: "The points that save a critical group, best first."
        ko:
          type: boolean
          description: Whether the best attack or defence needs a ko.
        readOut:
          type: boolean
          description: "False if the group was not read to the end, so that its status\
            \ is an estimate."
        message:
          type: string
      additionalProperties: true
      required:
      - color
      - stones
      - status
      - reason
      - eyes
      - attack
      - defence
      - ko
      - readOut
      - message
    Hint:
      type: object
      description: "A legal move worth a beginner's attention, and the stones that\
        \ it captures, saves or threatens."
      properties:
        code:
          type: string
          description: "`capture`, `escape`, `double-atari` or `atari`; from a score\
            \ also `save-group` or `kill-group`."
        point:
          type: string
        stones:
          type: array
          items:
            type: string
        message:
          type: string
      additionalProperties: true
      required:
      - code
      - point
      - stones
      - message
    KoRule:
      type: string
      enum:
      - simple
      - positional
      - situational
    Label:
      type: object
      properties:
        point:
          type: string
        text:
          type: string
      additionalProperties: true
      required:
      - point
      - text
    Level:
      type: string
      enum:
      - gentle
      - strong
    Limits:
      type: object
      description: "The largest inputs. Past one, the answer is 413 with its name."
      properties:
        fileBytes:
          type: integer
          format: int64
          description: Bytes in one file or JSON request.
        fileNodes:
          type: integer
          format: int32
          description: "Nodes in one file, at any depth."
        lineMoves:
          type: integer
          format: int32
          description: Moves in one line of play.
        nodeProperties:
          type: integer
          format: int32
          description: Properties in one node.
        setupPoints:
          type: integer
          format: int32
          description: Points set up in one file.
        variationSetup:
          type: integer
          format: int32
          description: "Points set up in one line after its first fork, for `validate`."
        boardWork:
          type: integer
          format: int32
          description: "Points changed by captures and setup in one file, for `validate`."
        lineAnnotations:
          type: integer
          format: int32
          description: "Nodes, branches, marks and labels in one line, where they\
            \ are asked for."
        lineText:
          type: integer
          format: int32
          description: "Bytes of comments, names and labels in such a line."
        batchBytes:
          type: integer
          format: int64
          description: Bytes sent in one batch.
        batchUnpackedBytes:
          type: integer
          format: int64
          description: Bytes unpacked from one batch.
        batchFiles:
          type: integer
          format: int32
          description: Files in one batch.
        leadPoints:
          type: integer
          format: int32
          description: "Points in all positions of `include=leads`: the board's area\
            \ times the moves and one."
      additionalProperties: true
      required:
      - fileBytes
      - fileNodes
      - lineMoves
      - nodeProperties
      - setupPoints
      - variationSetup
      - boardWork
      - lineAnnotations
      - lineText
      - batchBytes
      - batchUnpackedBytes
      - batchFiles
      - leadPoints
    Line:
      type: object
      description: A straight line. An arrow has its head at `to`.
      properties:
        from:
          type: string
        to:
          type: string
        arrow:
          type: boolean
      additionalProperties: true
      required:
      - from
      - to
      - arrow
    LocaleSummary:
      type: object
      properties:
        lang:
          type: string
          description: A BCP 47 tag.
        name:
          type: string
          description: The language's name in itself.
      additionalProperties: true
      required:
      - lang
      - name
    Mark:
      type: object
      properties:
        point:
          type: string
        shape:
          type: string
          description: "`triangle`, `square`, `circle`, `cross` or `selected`."
      additionalProperties: true
      required:
      - point
      - shape
    MessagesReply:
      description: "The words that a user interface needs, in one language."
      type: object
      properties:
        lang:
          type: string
          description: The language chosen.
        direction:
          type: string
          description: '`ltr` or `rtl`.'
        locales:
          type: array
          items:
            $ref: "#/components/schemas/LocaleSummary"
        messages:
          type: object
          additionalProperties:
            type: string
          description: "By the keys of the locale files, with each `{placeholder}`\
            \ left to fill."
      additionalProperties: true
      required:
      - lang
      - direction
      - locales
      - messages
    Move:
      type: object
      properties:
        move:
          type: integer
          format: int32
        color:
          $ref: "#/components/schemas/Color"
        point:
          type: string
          description: A point or `pass`.
      additionalProperties: true
      required:
      - move
      - color
      - point
    NoResult:
      type: object
      properties:
        code:
          type: string
          description: "`no-count`, `no-moves`, `disputed`, `unfinished`, `komi-unknown`,\
            \ `rules-unknown`, `record-doubtful`, `unclear` or `played-out`."
        message:
          type: string
      additionalProperties: true
      required:
      - code
      - message
    Node:
      description: "A node of the line played, with what a commentator added to it."
      type: object
      properties:
        move:
          type: integer
          format: int32
          description: "The number of its move, or else of the last move before it."
        color:
          description: Null if the node has no move.
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        point:
          type:
          - string
          - "null"
          description: A point or `pass`; null if the node has no move.
        name:
          type:
          - string
          - "null"
        comment:
          type:
          - string
          - "null"
          description: "Plain text, with a line feed between lines."
        marks:
          type: array
          items:
            $ref: "#/components/schemas/Mark"
        labels:
          type: array
          items:
            $ref: "#/components/schemas/Label"
        lines:
          type: array
          items:
            $ref: "#/components/schemas/Line"
        view:
          description: The part of the board to show from this node on; null leaves
            it as it was.
          anyOf:
          - $ref: "#/components/schemas/View"
          - type: "null"
        branches:
          type: array
          items:
            $ref: "#/components/schemas/Branch"
          description: "At a fork, every way to go on, in the order that `path` counts\
            \ them; else empty."
        toPlay:
          description: Who is to move after this node.
          $ref: "#/components/schemas/Color"
        clock:
          description: The clocks that the node gives.
          $ref: "#/components/schemas/Clocks"
        judgements:
          type: array
          items:
            type: string
          description: "Any of `good-move`, `bad-move`, `doubtful-move`, `interesting-move`,\
            \ `good-for-black` and `good-for-white`."
      additionalProperties: true
      required:
      - move
      - color
      - point
      - name
      - comment
      - marks
      - labels
      - lines
      - view
      - branches
      - toPlay
      - clock
      - judgements
    OnIllegal:
      type: string
      enum:
      - stop
      - continue
    Opinion:
      description: "Our own view of the dead stones, beside those that were given."
      type: object
      properties:
        groups:
          type: array
          items:
            $ref: "#/components/schemas/Difference"
          description: Where we differ; empty if we agree.
        given:
          type: string
          description: "The count with the given dead stones, such as `B+3.5`."
        ours:
          type: string
          description: The count with ours.
      additionalProperties: true
      required:
      - groups
      - given
      - ours
    Outcome:
      type: object
      properties:
        winner:
          $ref: "#/components/schemas/Color"
        reason:
          type: string
          description: "`captures`, `no-legal-move` or `resignation`."
      additionalProperties: true
      required:
      - winner
      - reason
    Placement:
      type: string
      enum:
      - fixed
      - free
    Position:
      description: The position reached.
      type: object
      properties:
        board:
          type: array
          items:
            type: string
          description: "The rows from the top: `X` is Black, `O` is White and `.`\
            \ is empty."
        toPlay:
          $ref: "#/components/schemas/Color"
        koPoint:
          type:
          - string
          - "null"
          description: Where the player to move may not retake a ko.
        prisoners:
          $ref: "#/components/schemas/Prisoners"
        atari:
          type: array
          items:
            $ref: "#/components/schemas/Atari"
          description: The chains with one liberty left.
      additionalProperties: true
      required:
      - board
      - toPlay
      - koPoint
      - prisoners
      - atari
    Prisoners:
      type: object
      description: The stones that each player has taken.
      properties:
        black:
          type: integer
          format: int32
        white:
          type: integer
          format: int32
      additionalProperties: true
      required:
      - black
      - white
    Problem:
      description: "A refusal, as in RFC 9457."
      type: object
      properties:
        type:
          type: string
          description: '`urn:go-referee:problem:` and the code.'
        title:
          type: string
        status:
          type: integer
          format: int32
        detail:
          type: string
          description: "What is wrong and what would be right, in English."
        code:
          type: string
          description: "Such as `malformed-json`, `limit-exceeded`, `invalid-request`,\
            \ `invalid-sgf` or `busy`."
        errors:
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
        limit:
          type: string
          description: "With `limit-exceeded`: the limit's name, as `/v1/variants`\
            \ lists it."
        maximum:
          type: integer
          format: int64
          description: "With `limit-exceeded`: the limit's value."
        line:
          type: integer
          format: int32
          description: "Where the SGF or JSON text is at fault, from 1."
        column:
          type: integer
          format: int32
      additionalProperties: true
      required:
      - type
      - title
      - status
      - detail
      - code
      - errors
    Removal:
      type: string
      enum:
      - record
      - auto
    ReplayReply:
      description: "Whether a game is legal, and where it stands."
      type: object
      properties:
        settings:
          $ref: "#/components/schemas/Settings"
        legal:
          type: boolean
        violations:
          type: array
          items:
            $ref: "#/components/schemas/Violation"
        moveCount:
          type: integer
          format: int32
          description: "How many moves were played, passes included."
        status:
          type: string
          description: "`playing`, `stopped` (two passes; play may resume) or `finished`."
        outcome:
          description: What play itself decided.
          anyOf:
          - $ref: "#/components/schemas/Outcome"
          - type: "null"
        result:
          type:
          - string
          - "null"
          description: "The result to store, which is right or null: the outcome,\
            \ else a recorded result that is no count, else a count that is beyond\
            \ doubt or that the record confirms."
        winner:
          description: "The winner of `result`. A score also gives one without a result,\
            \ if nothing in doubt could change it."
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        captures:
          type: array
          items:
            $ref: "#/components/schemas/Capture"
        position:
          $ref: "#/components/schemas/Position"
        record:
          description: Null for a move list.
          anyOf:
          - $ref: "#/components/schemas/GameRecord"
          - type: "null"
        diagnostics:
          type: array
          items:
            $ref: "#/components/schemas/Diagnostic"
        omitted:
          type: object
          additionalProperties:
            type: integer
            format: int32
          description: "How many diagnostics of each code are not listed, past the\
            \ first 100."
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: "With `include=moves`: the moves played."
        legalMoves:
          type: array
          items:
            type: string
          description: "With `include=legalMoves`: the points open to the player to\
            \ move, without `pass`."
        chains:
          type: array
          items:
            $ref: "#/components/schemas/Chain"
          description: With `include=chains`.
        hints:
          type: array
          items:
            $ref: "#/components/schemas/Hint"
          description: "With `include=hints`: best first."
        suggestion:
          description: "With `include=suggestion`, unless the game is over."
          $ref: "#/components/schemas/Suggestion"
        nodes:
          type: array
          items:
            $ref: "#/components/schemas/Node"
          description: "With `include=nodes`: the nodes of the line played, from the\
            \ root."
        sgf:
          type: string
          description: "With `include=sgf`: the game as clean FF[4]."
      additionalProperties: true
      required:
      - settings
      - legal
      - violations
      - moveCount
      - status
      - outcome
      - result
      - winner
      - captures
      - position
      - record
      - diagnostics
      - omitted
    ReplayRequest:
      type: object
      additionalProperties: false
      properties:
        variant:
          description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
            \ then `japanese`."
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        ko:
          description: Overrides the variant's repetition rule. Capture variants always
            use `positional`.
          anyOf:
          - $ref: "#/components/schemas/KoRule"
          - type: "null"
        suicide:
          description: Overrides whether a chain of two or more stones may take its
            own last liberty.
          anyOf:
          - $ref: "#/components/schemas/Suicide"
          - type: "null"
        captureTarget:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: Overrides how many captured stones win a capture variant.
        compensation:
          description: Overrides what White gets for handicap stones under area counting.
          anyOf:
          - $ref: "#/components/schemas/Compensation"
          - type: "null"
        tax:
          description: "Overrides which surrounded points do not count: `none`, the\
            \ eyes in a `seki`, or `all`, which besides costs each living group two\
            \ points."
          anyOf:
          - $ref: "#/components/schemas/Tax"
          - type: "null"
        button:
          type:
          - boolean
          - "null"
          description: "Under area counting, whether the first to pass gets half a\
            \ point, by a pass that does not count towards the end."
        komi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
            \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        handicap:
          type:
          - integer
          - "null"
          format: int32
          maximum: 2704
          minimum: 0
          description: "Alone it places the fixed stones; with `setup.black` it only\
            \ drives komi, turn and compensation. 1 means no stone, Black first and\
            \ the handicap komi."
        defaultVariant:
          description: The rule set for a file without a known `RU`.
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        defaultKomi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: The komi for a file without `KM`.
        sgf:
          type:
          - string
          - "null"
          description: The text of an SGF file. Send either this or `moves`.
        game:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "Which game of a collection, from 1. Default: the first; all\
            \ for `validate` and in a batch."
        charset:
          type:
          - string
          - "null"
          description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
            \ detected."
        coordinates:
          description: "How points are written, in the request and the reply. Default:\
            \ `gtp`."
          anyOf:
          - $ref: "#/components/schemas/Coordinates"
          - type: "null"
        lang:
          type:
          - string
          - "null"
          description: "The language of text meant for people. Default: `Accept-Language`,\
            \ then English."
        moves:
          description: "Each a point, `pass` or a final `resign`, with an optional\
            \ colour in front (`W D4`); otherwise colours alternate. KataGo's pairs\
            \ and the items of `include=moves` are taken too, and an item may have\
            \ a `comment`, `timeLeft` and `periodsLeft`. An empty list is a bare position."
          type:
          - array
          - "null"
          items:
            type: string
        size:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "The side of a square board, for a move list. Default: 19."
        width:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "With `height`, in place of `size`."
        height:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "With `width`, in place of `size`."
        placement:
          description: "With `free`, the first `handicap` moves of a move list are\
            \ Black's. Default: `fixed`."
          anyOf:
          - $ref: "#/components/schemas/Placement"
          - type: "null"
        setup:
          description: The stones on the board before a move list.
          anyOf:
          - $ref: "#/components/schemas/SetupStones"
          - type: "null"
        firstPlayer:
          description: "Who makes the first move of a move list. Default: Black, or\
            \ White after handicap stones."
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        prisoners:
          description: The stones that each player has taken before a move list.
          anyOf:
          - $ref: "#/components/schemas/StartingPrisoners"
          - type: "null"
        info:
          description: "Names, date and result of a move list, to be stored with it."
          anyOf:
          - $ref: "#/components/schemas/GameInformation"
          - type: "null"
        path:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
          description: "Which child to take at each fork, from 1. Past the end of\
            \ the list, the first."
        untilMove:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: "Play this many moves, and stop just before the next."
        onIllegal:
          description: "`continue` reports every violation, skips `off-board` and\
            \ `occupied` moves, and plays the others anyway. Default: `stop`."
          anyOf:
          - $ref: "#/components/schemas/OnIllegal"
          - type: "null"
        include:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Extra"
          description: "Extras, each a top-level field of the reply."
        ignore:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Code"
          description: "Diagnostic codes to leave out, of the list and of `valid`."
        level:
          description: "How well `include=suggestion` plays. Default: `strong`."
          anyOf:
          - $ref: "#/components/schemas/Level"
          - type: "null"
        untilNode:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: "Stops at the node with this index in `include=nodes`, from\
            \ 0. Not with `untilMove`."
    RulesDiagram:
      type: object
      properties:
        caption:
          type: string
        board:
          type: array
          items:
            type: string
          description: "The rows from the top: `X` is Black, `O` is White and `.`\
            \ is empty."
        svg:
          type: string
          description: "The drawing, with the letters, numbers and marks that the\
            \ caption speaks of."
      additionalProperties: true
      required:
      - caption
      - board
      - svg
    RulesReply:
      description: "The rules of one variant, for someone who has never played."
      type: object
      properties:
        variant:
          type: string
        lang:
          type: string
          description: The language chosen.
        title:
          type: string
        sections:
          type: array
          items:
            $ref: "#/components/schemas/RulesSection"
      additionalProperties: true
      required:
      - variant
      - lang
      - title
      - sections
    RulesSection:
      type: object
      properties:
        id:
          type: string
          description: "The same in every language, such as `liberties` or `ko`."
        title:
          type: string
        text:
          type: string
          description: "Plain text, with an empty line between paragraphs."
        diagrams:
          type: array
          items:
            $ref: "#/components/schemas/RulesDiagram"
      additionalProperties: true
      required:
      - id
      - title
      - text
      - diagrams
    Score:
      description: Our count of the position reached.
      type: object
      properties:
        result:
          type: string
          description: "Such as `B+3.5`, `0` for a draw, or `B+0` for a tie under\
            \ Ing's rules."
        winner:
          description: Null for a draw.
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        margin:
          type: number
        matchesRecord:
          type:
          - boolean
          - "null"
          description: Whether the record holds the same count. Null unless it holds
            one and its whole main line was played.
        matchesWinner:
          type:
          - boolean
          - "null"
          description: The same for the winner alone.
        removal:
          type: string
          description: "Where the dead stones came from: `given`, `record` or `auto`."
        teire:
          type: string
          description: "The mode really applied: `none`, `false-eyes` or `all`."
        engine:
          type: string
          description: Changes when a release finds dead stones or teire differently.
        black:
          $ref: "#/components/schemas/Tally"
        white:
          $ref: "#/components/schemas/Tally"
        deadStones:
          type: array
          items:
            type: string
        sekiStones:
          type: array
          items:
            type: string
        territory:
          $ref: "#/components/schemas/Territory"
        neutral:
          type: array
          items:
            type: string
          description: Empty points that count for nobody.
        teirePoints:
          type: array
          items:
            type: string
          description: "Surrounded points that their owner must fill, and so does\
            \ not get."
        playedOut:
          type: array
          items:
            type: string
          description: The points of `territory` that area counting gave to whoever
            fills them in turn.
        contradictedStones:
          type: array
          items:
            type: string
          description: "Stones agreed to be dead that cannot be captured, or left\
            \ alive that cannot be saved. They count as agreed."
        settled:
          type: boolean
          description: False when the count is only an estimate.
        doubts:
          type: array
          items:
            $ref: "#/components/schemas/Doubt"
      additionalProperties: true
      required:
      - result
      - winner
      - margin
      - matchesRecord
      - matchesWinner
      - removal
      - teire
      - engine
      - black
      - white
      - deadStones
      - sekiStones
      - territory
      - neutral
      - teirePoints
      - playedOut
      - contradictedStones
      - settled
      - doubts
    ScoreReply:
      description: "The reply of `/v1/replay`, and the count."
      type: object
      properties:
        settings:
          $ref: "#/components/schemas/Settings"
        legal:
          type: boolean
        violations:
          type: array
          items:
            $ref: "#/components/schemas/Violation"
        moveCount:
          type: integer
          format: int32
          description: "How many moves were played, passes included."
        status:
          type: string
          description: "`playing`, `stopped` (two passes; play may resume) or `finished`."
        outcome:
          description: What play itself decided.
          anyOf:
          - $ref: "#/components/schemas/Outcome"
          - type: "null"
        result:
          type:
          - string
          - "null"
          description: "The result to store, which is right or null: the outcome,\
            \ else a recorded result that is no count, else a count that is beyond\
            \ doubt or that the record confirms."
        winner:
          description: "The winner of `result`. A score also gives one without a result,\
            \ if nothing in doubt could change it."
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        captures:
          type: array
          items:
            $ref: "#/components/schemas/Capture"
        position:
          $ref: "#/components/schemas/Position"
        record:
          description: Null for a move list.
          anyOf:
          - $ref: "#/components/schemas/GameRecord"
          - type: "null"
        diagnostics:
          type: array
          items:
            $ref: "#/components/schemas/Diagnostic"
        omitted:
          type: object
          additionalProperties:
            type: integer
            format: int32
          description: "How many diagnostics of each code are not listed, past the\
            \ first 100."
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: "With `include=moves`: the moves played."
        legalMoves:
          type: array
          items:
            type: string
          description: "With `include=legalMoves`: the points open to the player to\
            \ move, without `pass`."
        chains:
          type: array
          items:
            $ref: "#/components/schemas/Chain"
          description: With `include=chains`.
        hints:
          type: array
          items:
            $ref: "#/components/schemas/Hint"
          description: "With `include=hints`: best first."
        suggestion:
          description: "With `include=suggestion`, unless the game is over."
          $ref: "#/components/schemas/Suggestion"
        nodes:
          type: array
          items:
            $ref: "#/components/schemas/Node"
          description: "With `include=nodes`: the nodes of the line played, from the\
            \ root."
        sgf:
          type: string
          description: "With `include=sgf`: the game as clean FF[4]."
        noResult:
          description: Why `result` is null; null if there is a result.
          anyOf:
          - $ref: "#/components/schemas/NoResult"
          - type: "null"
        score:
          description: "Null in a capture variant, and when the replay stopped at\
            \ a violation or skipped a move."
          anyOf:
          - $ref: "#/components/schemas/Score"
          - type: "null"
        groups:
          type: array
          items:
            $ref: "#/components/schemas/Group"
          description: With `include=groups`.
        opinion:
          description: "With `include=opinion`, if the request or the record gives\
            \ the dead stones."
          $ref: "#/components/schemas/Opinion"
        estimate:
          description: With `include=estimate`.
          $ref: "#/components/schemas/Estimate"
        leads:
          type: array
          items:
            type: number
          description: "With `include=leads`: the estimated lead at the start, and\
            \ after each move."
      additionalProperties: true
      required:
      - settings
      - legal
      - violations
      - moveCount
      - status
      - outcome
      - result
      - winner
      - captures
      - position
      - record
      - diagnostics
      - omitted
      - noResult
      - score
    ScoreRequest:
      type: object
      additionalProperties: false
      properties:
        variant:
          description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
            \ then `japanese`."
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        ko:
          description: Overrides the variant's repetition rule. Capture variants always
            use `positional`.
          anyOf:
          - $ref: "#/components/schemas/KoRule"
          - type: "null"
        suicide:
          description: Overrides whether a chain of two or more stones may take its
            own last liberty.
          anyOf:
          - $ref: "#/components/schemas/Suicide"
          - type: "null"
        captureTarget:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: Overrides how many captured stones win a capture variant.
        compensation:
          description: Overrides what White gets for handicap stones under area counting.
          anyOf:
          - $ref: "#/components/schemas/Compensation"
          - type: "null"
        tax:
          description: "Overrides which surrounded points do not count: `none`, the\
            \ eyes in a `seki`, or `all`, which besides costs each living group two\
            \ points."
          anyOf:
          - $ref: "#/components/schemas/Tax"
          - type: "null"
        button:
          type:
          - boolean
          - "null"
          description: "Under area counting, whether the first to pass gets half a\
            \ point, by a pass that does not count towards the end."
        komi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
            \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        handicap:
          type:
          - integer
          - "null"
          format: int32
          maximum: 2704
          minimum: 0
          description: "Alone it places the fixed stones; with `setup.black` it only\
            \ drives komi, turn and compensation. 1 means no stone, Black first and\
            \ the handicap komi."
        defaultVariant:
          description: The rule set for a file without a known `RU`.
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        defaultKomi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: The komi for a file without `KM`.
        sgf:
          type:
          - string
          - "null"
          description: The text of an SGF file. Send either this or `moves`.
        game:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "Which game of a collection, from 1. Default: the first; all\
            \ for `validate` and in a batch."
        charset:
          type:
          - string
          - "null"
          description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
            \ detected."
        coordinates:
          description: "How points are written, in the request and the reply. Default:\
            \ `gtp`."
          anyOf:
          - $ref: "#/components/schemas/Coordinates"
          - type: "null"
        lang:
          type:
          - string
          - "null"
          description: "The language of text meant for people. Default: `Accept-Language`,\
            \ then English."
        moves:
          description: "Each a point, `pass` or a final `resign`, with an optional\
            \ colour in front (`W D4`); otherwise colours alternate. KataGo's pairs\
            \ and the items of `include=moves` are taken too, and an item may have\
            \ a `comment`, `timeLeft` and `periodsLeft`. An empty list is a bare position."
          type:
          - array
          - "null"
          items:
            type: string
        size:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "The side of a square board, for a move list. Default: 19."
        width:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "With `height`, in place of `size`."
        height:
          type:
          - integer
          - "null"
          format: int32
          maximum: 52
          minimum: 2
          description: "With `width`, in place of `size`."
        placement:
          description: "With `free`, the first `handicap` moves of a move list are\
            \ Black's. Default: `fixed`."
          anyOf:
          - $ref: "#/components/schemas/Placement"
          - type: "null"
        setup:
          description: The stones on the board before a move list.
          anyOf:
          - $ref: "#/components/schemas/SetupStones"
          - type: "null"
        firstPlayer:
          description: "Who makes the first move of a move list. Default: Black, or\
            \ White after handicap stones."
          anyOf:
          - $ref: "#/components/schemas/Color"
          - type: "null"
        prisoners:
          description: The stones that each player has taken before a move list.
          anyOf:
          - $ref: "#/components/schemas/StartingPrisoners"
          - type: "null"
        info:
          description: "Names, date and result of a move list, to be stored with it."
          anyOf:
          - $ref: "#/components/schemas/GameInformation"
          - type: "null"
        path:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
          description: "Which child to take at each fork, from 1. Past the end of\
            \ the list, the first."
        untilMove:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: "Play this many moves, and stop just before the next."
        onIllegal:
          description: "`continue` reports every violation, skips `off-board` and\
            \ `occupied` moves, and plays the others anyway. Default: `stop`."
          anyOf:
          - $ref: "#/components/schemas/OnIllegal"
          - type: "null"
        deadStones:
          type:
          - array
          - "null"
          items:
            type: string
          description: "The players' agreed dead stones, final even when empty. One\
            \ stone marks its chain. Leave it out to have them found."
        removal:
          description: "`record`: stones under the opponent's `TB` or `TW` are dead.\
            \ `auto`: find them. Default: `record` where the node reached has marks."
          anyOf:
          - $ref: "#/components/schemas/Removal"
          - type: "null"
        teire:
          description: "Which of a player's own points territory counting leaves out.\
            \ Default: `all` where the dead stones are found and the last move is\
            \ no pass, else `false-eyes`."
          anyOf:
          - $ref: "#/components/schemas/Teire"
          - type: "null"
        include:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Extra"
          description: "Extras, each a top-level field of the reply."
        ignore:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Code"
          description: "Diagnostic codes to leave out, of the list and of `valid`."
        level:
          description: "How well `include=suggestion` plays. Default: `strong`."
          anyOf:
          - $ref: "#/components/schemas/Level"
          - type: "null"
        untilNode:
          type:
          - integer
          - "null"
          format: int32
          minimum: 0
          description: "Stops at the node with this index in `include=nodes`, from\
            \ 0. Not with `untilMove`."
    Settings:
      type: object
      description: What the game was really judged under.
      properties:
        variant:
          type: string
        width:
          type: integer
          format: int32
        height:
          type: integer
          format: int32
        komi:
          type: number
        handicap:
          type: integer
          format: int32
        ko:
          type: string
          description: "`simple`, `positional` or `situational`."
        suicide:
          type: string
          description: '`allowed` or `forbidden`.'
        captureTarget:
          type: integer
          format: int32
          description: Only in a capture variant.
        compensation:
          type: string
          description: "What White gets for handicap stones: `none`, `every-stone`\
            \ or `all-but-one-stone`."
        tax:
          type: string
          description: "`none`, `seki` or `all`."
        button:
          type: boolean
      additionalProperties: true
      required:
      - variant
      - width
      - height
      - komi
      - handicap
      - ko
      - suicide
      - compensation
      - tax
      - button
    SetupStones:
      type: object
      properties:
        black:
          type:
          - array
          - "null"
          items:
            type: string
        white:
          type:
          - array
          - "null"
          items:
            type: string
      additionalProperties: false
    Shown:
      type: string
      enum:
      - numbers
      - territory
      - dead
      - doubts
      - marks
      - labels
      - key-points
      - ownership
    StartingPrisoners:
      type: object
      properties:
        black:
          type:
          - integer
          - "null"
          format: int32
          maximum: 1000000
          minimum: 0
        white:
          type:
          - integer
          - "null"
          format: int32
          maximum: 1000000
          minimum: 0
      additionalProperties: false
    Suggestion:
      type: object
      description: A legal move for the player to move.
      properties:
        point:
          type: string
          description: A point or `pass`.
        reason:
          type: string
          description: "What the move does: `capture`, `escape`, `double-atari`, `atari`,\
            \ `connect`, `defend`, `attack`, `quiet` or `pass`."
        message:
          type: string
      additionalProperties: true
      required:
      - point
      - reason
      - message
    Suicide:
      type: string
      enum:
      - allowed
      - forbidden
    Tally:
      type: object
      description: "One player's points. What the rules leave out is 0, and `total`\
        \ is the sum."
      properties:
        territory:
          type: integer
          format: int32
        stones:
          type: integer
          format: int32
        prisoners:
          type: integer
          format: int32
        deadPrisoners:
          type: integer
          format: int32
        komi:
          type: number
        compensation:
          type: integer
          format: int32
        groupTax:
          type: integer
          format: int32
          description: "Minus two for each independently living group, where the rules\
            \ have that tax."
        button:
          type: number
          description: "Half a point for the first to pass, where the rules have a\
            \ button."
        total:
          type: number
      additionalProperties: true
      required:
      - territory
      - stones
      - prisoners
      - deadPrisoners
      - komi
      - compensation
      - groupTax
      - button
      - total
    Tax:
      type: string
      enum:
      - none
      - seki
      - all
    Teire:
      type: string
      enum:
      - none
      - false-eyes
      - all
    Territory:
      type: object
      properties:
        black:
          type: array
          items:
            type: string
        white:
          type: array
          items:
            type: string
      additionalProperties: true
      required:
      - black
      - white
    ValidateReply:
      description: The verdict on a file.
      type: object
      properties:
        valid:
          type: boolean
          description: "Whether no variation of any game has an error; with `strict`,\
            \ nor a warning."
        format:
          $ref: "#/components/schemas/Format"
        charset:
          type: string
          description: The encoding that the file was read in.
        games:
          type: array
          items:
            $ref: "#/components/schemas/GameSummary"
        diagnostics:
          type: array
          items:
            $ref: "#/components/schemas/Diagnostic"
          description: In file order.
        omitted:
          type: object
          additionalProperties:
            type: integer
            format: int32
          description: "How many diagnostics of each code are not listed, past the\
            \ first 100."
        sgf:
          type: string
          description: "With `include=sgf`: the file as clean FF[4], with the repairs\
            \ applied."
      additionalProperties: true
      required:
      - valid
      - format
      - charset
      - games
      - diagnostics
      - omitted
    ValidateRequest:
      type: object
      additionalProperties: false
      properties:
        variant:
          description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
            \ then `japanese`."
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        ko:
          description: Overrides the variant's repetition rule. Capture variants always
            use `positional`.
          anyOf:
          - $ref: "#/components/schemas/KoRule"
          - type: "null"
        suicide:
          description: Overrides whether a chain of two or more stones may take its
            own last liberty.
          anyOf:
          - $ref: "#/components/schemas/Suicide"
          - type: "null"
        captureTarget:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: Overrides how many captured stones win a capture variant.
        compensation:
          description: Overrides what White gets for handicap stones under area counting.
          anyOf:
          - $ref: "#/components/schemas/Compensation"
          - type: "null"
        tax:
          description: "Overrides which surrounded points do not count: `none`, the\
            \ eyes in a `seki`, or `all`, which besides costs each living group two\
            \ points."
          anyOf:
          - $ref: "#/components/schemas/Tax"
          - type: "null"
        button:
          type:
          - boolean
          - "null"
          description: "Under area counting, whether the first to pass gets half a\
            \ point, by a pass that does not count towards the end."
        komi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
            \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        handicap:
          type:
          - integer
          - "null"
          format: int32
          maximum: 2704
          minimum: 0
          description: "Alone it places the fixed stones; with `setup.black` it only\
            \ drives komi, turn and compensation. 1 means no stone, Black first and\
            \ the handicap komi."
        defaultVariant:
          description: The rule set for a file without a known `RU`.
          anyOf:
          - $ref: "#/components/schemas/Variant"
          - type: "null"
        defaultKomi:
          type:
          - number
          - "null"
          maximum: 1000000
          minimum: -1000000
          description: The komi for a file without `KM`.
        sgf:
          type:
          - string
          - "null"
          description: The text of an SGF file. Send either this or `moves`.
        game:
          type:
          - integer
          - "null"
          format: int32
          minimum: 1
          description: "Which game of a collection, from 1. Default: the first; all\
            \ for `validate` and in a batch."
        charset:
          type:
          - string
          - "null"
          description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
            \ detected."
        coordinates:
          description: "How points are written, in the request and the reply. Default:\
            \ `gtp`."
          anyOf:
          - $ref: "#/components/schemas/Coordinates"
          - type: "null"
        lang:
          type:
          - string
          - "null"
          description: "The language of text meant for people. Default: `Accept-Language`,\
            \ then English."
        include:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Extra"
          description: "Extras, each a top-level field of the reply."
        ignore:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Code"
          description: "Diagnostic codes to leave out, of the list and of `valid`."
        strict:
          type:
          - boolean
          - "null"
          description: "Whether warnings too make the file invalid. Default: false."
    Variant:
      type: string
      enum:
      - atari-go
      - capture-3
      - basic
      - japanese
      - korean
      - chinese
      - aga
      - new-zealand
      - tromp-taylor
      - ing
    VariantSummary:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        ko:
          type: string
        suicide:
          type: string
        counting:
          type: string
          description: "`territory`, `area`, or `none` in a capture variant."
        komi:
          type: number
        handicapKomi:
          type: number
        captureTarget:
          type:
          - integer
          - "null"
          format: int32
          description: The captured stones that win; null where the game is counted.
      additionalProperties: true
      required:
      - id
      - title
      - ko
      - suicide
      - counting
      - komi
      - handicapKomi
      - captureTarget
    VariantsReply:
      description: What this service offers.
      type: object
      properties:
        variants:
          type: array
          items:
            $ref: "#/components/schemas/VariantSummary"
        locales:
          type: array
          items:
            type: string
          description: BCP 47 tags.
        limits:
          $ref: "#/components/schemas/Limits"
      additionalProperties: true
      required:
      - variants
      - locales
      - limits
    View:
      type: object
      properties:
        topLeft:
          type: string
        bottomRight:
          type: string
      additionalProperties: true
      required:
      - topLeft
      - bottomRight
    Violation:
      type: object
      description: An illegal move.
      properties:
        code:
          type: string
          description: "The first that applies of `game-over`, `out-of-turn`, `pass-not-allowed`,\
            \ `off-board`, `occupied`, `suicide`, `ko` and `superko`."
        move:
          type: integer
          format: int32
          description: "From 1, passes included."
        color:
          $ref: "#/components/schemas/Color"
        point:
          type: string
          description: "A point, `pass` or `resign`."
        message:
          type: string
        line:
          type: integer
          format: int32
          description: Only from SGF.
        column:
          type: integer
          format: int32
        repeatsMove:
          type: integer
          format: int32
          description: "For a repetition: the move after which that board stood before;\
            \ 0 is the start."
      additionalProperties: true
      required:
      - code
      - move
      - color
      - point
      - message
paths:
  /v1/batch/clean:
    post:
      summary: Repair and convert an archive
      description: "The body is a zip, a tar, a tar.gz, an SGF collection or NDJSON\
        \ of requests. Query options apply to every entry."
      operationId: batchClean
      tags:
      - Batches
      responses:
        "200":
          description: "A zip of the same paths, with the report `go-referee-report.ndjson`\
            \ as its last file."
          content:
            application/zip:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
      requestBody:
        required: true
        content:
          application/zip:
            schema:
              type: string
              format: binary
          application/x-tar:
            schema:
              type: string
              format: binary
          application/gzip:
            schema:
              type: string
              format: binary
          application/x-ndjson:
            schema:
              type: string
              format: binary
          application/x-go-sgf:
            schema:
              type: string
            examples:
              file:
                $ref: "#/components/examples/file"
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
          multipart/mixed:
            schema:
              $ref: "#/components/schemas/FileForm"
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: strict
        in: query
        description: "Whether warnings too make the file invalid. Default: false."
        schema:
          type: boolean
      - name: dropDuplicates
        in: query
        description: "Whether to keep only the fullest copy of each game, and report\
          \ the others. Default: false."
        schema:
          type: boolean
      - name: addResults
        in: query
        description: "Whether to score each game that has no result, and write the\
          \ result if it is not in doubt. Default: false."
        schema:
          type: boolean
  /v1/batch/score:
    post:
      summary: "Score an archive, a line a game"
      description: "The body is a zip, a tar, a tar.gz, an SGF collection or NDJSON\
        \ of requests. Query options apply to every entry."
      operationId: batchScore
      tags:
      - Batches
      responses:
        "200":
          description: "Lines in input order, then the summary. Each has the schema\
            \ in `x-item-schema`."
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              x-item-schema:
                $ref: "#/components/schemas/BatchScoreLine"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
      requestBody:
        required: true
        content:
          application/zip:
            schema:
              type: string
              format: binary
          application/x-tar:
            schema:
              type: string
              format: binary
          application/gzip:
            schema:
              type: string
              format: binary
          application/x-ndjson:
            schema:
              type: string
              format: binary
          application/x-go-sgf:
            schema:
              type: string
            examples:
              file:
                $ref: "#/components/examples/file"
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
          multipart/mixed:
            schema:
              $ref: "#/components/schemas/FileForm"
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: size
        in: query
        description: "The side of a square board, for a move list. Default: 19."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: width
        in: query
        description: "With `height`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: height
        in: query
        description: "With `width`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: placement
        in: query
        description: "With `free`, the first `handicap` moves of a move list are Black's.\
          \ Default: `fixed`."
        schema:
          $ref: "#/components/schemas/Placement"
      - name: firstPlayer
        in: query
        description: "Who makes the first move of a move list. Default: Black, or\
          \ White after handicap stones."
        schema:
          $ref: "#/components/schemas/Color"
      - name: path
        in: query
        description: "Which child to take at each fork, from 1. Past the end of the\
          \ list, the first."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - name: untilMove
        in: query
        description: "Play this many moves, and stop just before the next."
        schema:
          type: integer
          minimum: 0
      - name: onIllegal
        in: query
        description: "`continue` reports every violation, skips `off-board` and `occupied`\
          \ moves, and plays the others anyway. Default: `stop`."
        schema:
          $ref: "#/components/schemas/OnIllegal"
      - name: deadStones
        in: query
        description: "The players' agreed dead stones, final even when empty. One\
          \ stone marks its chain. Leave it out to have them found."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: removal
        in: query
        description: "`record`: stones under the opponent's `TB` or `TW` are dead.\
          \ `auto`: find them. Default: `record` where the node reached has marks."
        schema:
          $ref: "#/components/schemas/Removal"
      - name: teire
        in: query
        description: "Which of a player's own points territory counting leaves out.\
          \ Default: `all` where the dead stones are found and the last move is no\
          \ pass, else `false-eyes`."
        schema:
          $ref: "#/components/schemas/Teire"
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: level
        in: query
        description: "How well `include=suggestion` plays. Default: `strong`."
        schema:
          $ref: "#/components/schemas/Level"
      - name: untilNode
        in: query
        description: "Stops at the node with this index in `include=nodes`, from 0.\
          \ Not with `untilMove`."
        schema:
          type: integer
          minimum: 0
  /v1/batch/validate:
    post:
      summary: "Validate an archive, a line a file"
      description: "The body is a zip, a tar, a tar.gz, an SGF collection or NDJSON\
        \ of requests. Query options apply to every entry."
      operationId: batchValidate
      tags:
      - Batches
      responses:
        "200":
          description: "Lines in input order, then the summary. Each has the schema\
            \ in `x-item-schema`."
          content:
            application/x-ndjson:
              schema:
                type: string
                format: binary
              x-item-schema:
                $ref: "#/components/schemas/BatchValidateLine"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
      requestBody:
        required: true
        content:
          application/zip:
            schema:
              type: string
              format: binary
          application/x-tar:
            schema:
              type: string
              format: binary
          application/gzip:
            schema:
              type: string
              format: binary
          application/x-ndjson:
            schema:
              type: string
              format: binary
          application/x-go-sgf:
            schema:
              type: string
            examples:
              file:
                $ref: "#/components/examples/file"
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
          multipart/mixed:
            schema:
              $ref: "#/components/schemas/FileForm"
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: strict
        in: query
        description: "Whether warnings too make the file invalid. Default: false."
        schema:
          type: boolean
  /v1/diagram:
    post:
      summary: Draw a position
      description: "The position that `/v1/replay` reaches, with star points, coordinates\
        \ and the last move."
      operationId: diagram
      tags:
      - Games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DiagramRequest"
            examples:
              diagram:
                $ref: "#/components/examples/diagram"
          application/x-go-sgf:
            schema:
              type: string
            examples:
              file:
                $ref: "#/components/examples/file"
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
      responses:
        "200":
          description: "The drawing, described in words for screen readers."
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: size
        in: query
        description: "The side of a square board, for a move list. Default: 19."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: width
        in: query
        description: "With `height`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: height
        in: query
        description: "With `width`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: placement
        in: query
        description: "With `free`, the first `handicap` moves of a move list are Black's.\
          \ Default: `fixed`."
        schema:
          $ref: "#/components/schemas/Placement"
      - name: firstPlayer
        in: query
        description: "Who makes the first move of a move list. Default: Black, or\
          \ White after handicap stones."
        schema:
          $ref: "#/components/schemas/Color"
      - name: path
        in: query
        description: "Which child to take at each fork, from 1. Past the end of the\
          \ list, the first."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - name: untilMove
        in: query
        description: "Play this many moves, and stop just before the next."
        schema:
          type: integer
          minimum: 0
      - name: onIllegal
        in: query
        description: "`continue` reports every violation, skips `off-board` and `occupied`\
          \ moves, and plays the others anyway. Default: `stop`."
        schema:
          $ref: "#/components/schemas/OnIllegal"
      - name: deadStones
        in: query
        description: "The players' agreed dead stones, final even when empty. One\
          \ stone marks its chain. Leave it out to have them found."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: removal
        in: query
        description: "`record`: stones under the opponent's `TB` or `TW` are dead.\
          \ `auto`: find them. Default: `record` where the node reached has marks."
        schema:
          $ref: "#/components/schemas/Removal"
      - name: teire
        in: query
        description: "Which of a player's own points territory counting leaves out.\
          \ Default: `all` where the dead stones are found and the last move is no\
          \ pass, else `false-eyes`."
        schema:
          $ref: "#/components/schemas/Teire"
      - name: show
        in: query
        description: "What to draw besides the stones: `numbers`, `territory`, `dead`,\
          \ `doubts`, `marks`, `labels`, `ownership`, `key-points`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Shown"
      - name: numbersFrom
        in: query
        description: "Numbers the stones from this move on, as `show=numbers` does\
          \ from move 1."
        schema:
          type: integer
          minimum: 1
      - name: untilNode
        in: query
        description: "Stops at the node with this index in `include=nodes`, from 0.\
          \ Not with `untilMove`."
        schema:
          type: integer
          minimum: 0
      - name: crop
        in: query
        description: "Draws a part of the board: `view` (the file's `VW`), `auto`\
          \ (that, or else around the stones), or two corners such as `A1:K10`."
        schema:
          type: string
  /v1/messages:
    get:
      summary: Get the words of the web page
      description: "The page's texts and the variants' titles in one language, and\
        \ the name of every language."
      operationId: messages
      tags:
      - Rules
      parameters:
      - description: "The language. Default: `Accept-Language`, then English."
        name: lang
        in: query
        schema:
          type: string
      responses:
        "200":
          description: The messages.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MessagesReply"
        "304":
          description: The text still has the ETag in `If-None-Match`.
  /v1/replay:
    post:
      summary: Replay a game
      description: "Is the game legal, what was captured, what is the position, and\
        \ has anyone won?"
      operationId: replay
      tags:
      - Games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReplayRequest"
            examples:
              replayCapture:
                $ref: "#/components/examples/replayCapture"
              replayHints:
                $ref: "#/components/examples/replayHints"
          application/x-go-sgf:
            schema:
              type: string
            examples:
              file:
                $ref: "#/components/examples/file"
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
      responses:
        "200":
          description: "The answer, for an illegal game too."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReplayReply"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: size
        in: query
        description: "The side of a square board, for a move list. Default: 19."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: width
        in: query
        description: "With `height`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: height
        in: query
        description: "With `width`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: placement
        in: query
        description: "With `free`, the first `handicap` moves of a move list are Black's.\
          \ Default: `fixed`."
        schema:
          $ref: "#/components/schemas/Placement"
      - name: firstPlayer
        in: query
        description: "Who makes the first move of a move list. Default: Black, or\
          \ White after handicap stones."
        schema:
          $ref: "#/components/schemas/Color"
      - name: path
        in: query
        description: "Which child to take at each fork, from 1. Past the end of the\
          \ list, the first."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - name: untilMove
        in: query
        description: "Play this many moves, and stop just before the next."
        schema:
          type: integer
          minimum: 0
      - name: onIllegal
        in: query
        description: "`continue` reports every violation, skips `off-board` and `occupied`\
          \ moves, and plays the others anyway. Default: `stop`."
        schema:
          $ref: "#/components/schemas/OnIllegal"
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: level
        in: query
        description: "How well `include=suggestion` plays. Default: `strong`."
        schema:
          $ref: "#/components/schemas/Level"
      - name: untilNode
        in: query
        description: "Stops at the node with this index in `include=nodes`, from 0.\
          \ Not with `untilMove`."
        schema:
          type: integer
          minimum: 0
  /v1/score:
    post:
      summary: Score a game
      description: "Replays the game and counts it. Dead stones come from the request,\
        \ from the record's marks, or are found."
      operationId: score
      tags:
      - Games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ScoreRequest"
            examples:
              scoreFound:
                $ref: "#/components/examples/scoreFound"
              scoreGiven:
                $ref: "#/components/examples/scoreGiven"
          application/x-go-sgf:
            schema:
              type: string
            examples:
              file:
                $ref: "#/components/examples/file"
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
      responses:
        "200":
          description: The replay and the count.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreReply"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: size
        in: query
        description: "The side of a square board, for a move list. Default: 19."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: width
        in: query
        description: "With `height`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: height
        in: query
        description: "With `width`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: placement
        in: query
        description: "With `free`, the first `handicap` moves of a move list are Black's.\
          \ Default: `fixed`."
        schema:
          $ref: "#/components/schemas/Placement"
      - name: firstPlayer
        in: query
        description: "Who makes the first move of a move list. Default: Black, or\
          \ White after handicap stones."
        schema:
          $ref: "#/components/schemas/Color"
      - name: path
        in: query
        description: "Which child to take at each fork, from 1. Past the end of the\
          \ list, the first."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - name: untilMove
        in: query
        description: "Play this many moves, and stop just before the next."
        schema:
          type: integer
          minimum: 0
      - name: onIllegal
        in: query
        description: "`continue` reports every violation, skips `off-board` and `occupied`\
          \ moves, and plays the others anyway. Default: `stop`."
        schema:
          $ref: "#/components/schemas/OnIllegal"
      - name: deadStones
        in: query
        description: "The players' agreed dead stones, final even when empty. One\
          \ stone marks its chain. Leave it out to have them found."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: removal
        in: query
        description: "`record`: stones under the opponent's `TB` or `TW` are dead.\
          \ `auto`: find them. Default: `record` where the node reached has marks."
        schema:
          $ref: "#/components/schemas/Removal"
      - name: teire
        in: query
        description: "Which of a player's own points territory counting leaves out.\
          \ Default: `all` where the dead stones are found and the last move is no\
          \ pass, else `false-eyes`."
        schema:
          $ref: "#/components/schemas/Teire"
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: level
        in: query
        description: "How well `include=suggestion` plays. Default: `strong`."
        schema:
          $ref: "#/components/schemas/Level"
      - name: untilNode
        in: query
        description: "Stops at the node with this index in `include=nodes`, from 0.\
          \ Not with `untilMove`."
        schema:
          type: integer
          minimum: 0
  /v1/validate:
    post:
      summary: Validate an SGF file
      description: "Checks the syntax, every property, and every move of every variation\
        \ of every game."
      operationId: validate
      tags:
      - Games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ValidateRequest"
            examples:
              validate:
                $ref: "#/components/examples/validate"
          application/x-go-sgf:
            schema:
              type: string
            examples:
              file:
                $ref: "#/components/examples/file"
          multipart/form-data:
            schema:
              $ref: "#/components/schemas/FileForm"
      responses:
        "200":
          description: "The verdict, for any file within the limits."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ValidateReply"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: strict
        in: query
        description: "Whether warnings too make the file invalid. Default: false."
        schema:
          type: boolean
  /v1/variants:
    get:
      summary: "List the variants, locales and limits"
      operationId: variants
      tags:
      - Rules
      parameters:
      - description: "The language. Default: `Accept-Language`, then English."
        name: lang
        in: query
        schema:
          type: string
      responses:
        "200":
          description: What this service offers.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VariantsReply"
  /v1/variants/{id}/rules:
    get:
      summary: Read the rules of a variant
      description: "With diagrams that the referee itself has played. `Accept` chooses\
        \ JSON, a whole HTML page, or Markdown."
      operationId: rules
      tags:
      - Rules
      parameters:
      - description: An id from `/v1/variants`.
        example: atari-go
        name: id
        in: path
        required: true
        schema:
          type: string
      - description: "The language. Default: `Accept-Language`, then English."
        name: lang
        in: query
        schema:
          type: string
      responses:
        "200":
          description: The rules.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulesReply"
            text/html:
              schema:
                type: string
            text/markdown:
              schema:
                type: string
        "304":
          description: The text still has the ETag in `If-None-Match`.
        "404":
          description: "`not-found`: no variant has this id."
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
  /v1/replay/:
    post:
      operationId: replayFile
      tags:
      - Games
      summary: "Replay a game, sent as bytes"
      description: "`/v1/replay` under a second name, for generated clients."
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: size
        in: query
        description: "The side of a square board, for a move list. Default: 19."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: width
        in: query
        description: "With `height`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: height
        in: query
        description: "With `width`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: placement
        in: query
        description: "With `free`, the first `handicap` moves of a move list are Black's.\
          \ Default: `fixed`."
        schema:
          $ref: "#/components/schemas/Placement"
      - name: firstPlayer
        in: query
        description: "Who makes the first move of a move list. Default: Black, or\
          \ White after handicap stones."
        schema:
          $ref: "#/components/schemas/Color"
      - name: path
        in: query
        description: "Which child to take at each fork, from 1. Past the end of the\
          \ list, the first."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - name: untilMove
        in: query
        description: "Play this many moves, and stop just before the next."
        schema:
          type: integer
          minimum: 0
      - name: onIllegal
        in: query
        description: "`continue` reports every violation, skips `off-board` and `occupied`\
          \ moves, and plays the others anyway. Default: `stop`."
        schema:
          $ref: "#/components/schemas/OnIllegal"
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: level
        in: query
        description: "How well `include=suggestion` plays. Default: `strong`."
        schema:
          $ref: "#/components/schemas/Level"
      - name: untilNode
        in: query
        description: "Stops at the node with this index in `include=nodes`, from 0.\
          \ Not with `untilMove`."
        schema:
          type: integer
          minimum: 0
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: "The answer, for an illegal game too."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReplayReply"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/score/:
    post:
      operationId: scoreFile
      tags:
      - Games
      summary: "Score a game, sent as bytes"
      description: "`/v1/score` under a second name, for generated clients."
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: size
        in: query
        description: "The side of a square board, for a move list. Default: 19."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: width
        in: query
        description: "With `height`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: height
        in: query
        description: "With `width`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: placement
        in: query
        description: "With `free`, the first `handicap` moves of a move list are Black's.\
          \ Default: `fixed`."
        schema:
          $ref: "#/components/schemas/Placement"
      - name: firstPlayer
        in: query
        description: "Who makes the first move of a move list. Default: Black, or\
          \ White after handicap stones."
        schema:
          $ref: "#/components/schemas/Color"
      - name: path
        in: query
        description: "Which child to take at each fork, from 1. Past the end of the\
          \ list, the first."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - name: untilMove
        in: query
        description: "Play this many moves, and stop just before the next."
        schema:
          type: integer
          minimum: 0
      - name: onIllegal
        in: query
        description: "`continue` reports every violation, skips `off-board` and `occupied`\
          \ moves, and plays the others anyway. Default: `stop`."
        schema:
          $ref: "#/components/schemas/OnIllegal"
      - name: deadStones
        in: query
        description: "The players' agreed dead stones, final even when empty. One\
          \ stone marks its chain. Leave it out to have them found."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: removal
        in: query
        description: "`record`: stones under the opponent's `TB` or `TW` are dead.\
          \ `auto`: find them. Default: `record` where the node reached has marks."
        schema:
          $ref: "#/components/schemas/Removal"
      - name: teire
        in: query
        description: "Which of a player's own points territory counting leaves out.\
          \ Default: `all` where the dead stones are found and the last move is no\
          \ pass, else `false-eyes`."
        schema:
          $ref: "#/components/schemas/Teire"
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: level
        in: query
        description: "How well `include=suggestion` plays. Default: `strong`."
        schema:
          $ref: "#/components/schemas/Level"
      - name: untilNode
        in: query
        description: "Stops at the node with this index in `include=nodes`, from 0.\
          \ Not with `untilMove`."
        schema:
          type: integer
          minimum: 0
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: The replay and the count.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ScoreReply"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/validate/:
    post:
      operationId: validateFile
      tags:
      - Games
      summary: "Validate an SGF file, sent as bytes"
      description: "`/v1/validate` under a second name, for generated clients."
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: include
        in: query
        description: "Extras, each a top-level field of the reply."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Extra"
      - name: ignore
        in: query
        description: "Diagnostic codes to leave out, of the list and of `valid`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Code"
      - name: strict
        in: query
        description: "Whether warnings too make the file invalid. Default: false."
        schema:
          type: boolean
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: "The verdict, for any file within the limits."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ValidateReply"
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
  /v1/diagram/:
    post:
      operationId: diagramFile
      tags:
      - Games
      summary: "Draw a position, sent as bytes"
      description: "`/v1/diagram` under a second name, for generated clients."
      parameters:
      - name: variant
        in: query
        description: "The rule set. Default: the file's `RU`, then `defaultVariant`,\
          \ then `japanese`."
        schema:
          $ref: "#/components/schemas/Variant"
      - name: ko
        in: query
        description: Overrides the variant's repetition rule. Capture variants always
          use `positional`.
        schema:
          $ref: "#/components/schemas/KoRule"
      - name: suicide
        in: query
        description: Overrides whether a chain of two or more stones may take its
          own last liberty.
        schema:
          $ref: "#/components/schemas/Suicide"
      - name: captureTarget
        in: query
        description: Overrides how many captured stones win a capture variant.
        schema:
          type: integer
          minimum: 1
      - name: compensation
        in: query
        description: Overrides what White gets for handicap stones under area counting.
        schema:
          $ref: "#/components/schemas/Compensation"
      - name: tax
        in: query
        description: "Overrides which surrounded points do not count: `none`, the\
          \ eyes in a `seki`, or `all`, which besides costs each living group two\
          \ points."
        schema:
          $ref: "#/components/schemas/Tax"
      - name: button
        in: query
        description: "Under area counting, whether the first to pass gets half a point,\
          \ by a pass that does not count towards the end."
        schema:
          type: boolean
      - name: komi
        in: query
        description: "Any multiple of 0.25, negative too. Default: the file's `KM`,\
          \ then `defaultKomi`, then 0 for SGF and the variant's for a move list."
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: handicap
        in: query
        description: "Alone it places the fixed stones; with `setup.black` it only\
          \ drives komi, turn and compensation. 1 means no stone, Black first and\
          \ the handicap komi."
        schema:
          type: integer
          minimum: 0
          maximum: 2704
      - name: defaultVariant
        in: query
        description: The rule set for a file without a known `RU`.
        schema:
          $ref: "#/components/schemas/Variant"
      - name: defaultKomi
        in: query
        description: The komi for a file without `KM`.
        schema:
          type: number
          minimum: -1000000
          maximum: 1000000
      - name: game
        in: query
        description: "Which game of a collection, from 1. Default: the first; all\
          \ for `validate` and in a batch."
        schema:
          type: integer
          minimum: 1
      - name: charset
        in: query
        description: "Forces the encoding of SGF bytes, such as `Shift_JIS`. Default:\
          \ detected."
        schema:
          type: string
      - name: coordinates
        in: query
        description: "How points are written, in the request and the reply. Default:\
          \ `gtp`."
        schema:
          $ref: "#/components/schemas/Coordinates"
      - name: lang
        in: query
        description: "The language of text meant for people. Default: `Accept-Language`,\
          \ then English."
        schema:
          type: string
      - name: size
        in: query
        description: "The side of a square board, for a move list. Default: 19."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: width
        in: query
        description: "With `height`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: height
        in: query
        description: "With `width`, in place of `size`."
        schema:
          type: integer
          minimum: 2
          maximum: 52
      - name: placement
        in: query
        description: "With `free`, the first `handicap` moves of a move list are Black's.\
          \ Default: `fixed`."
        schema:
          $ref: "#/components/schemas/Placement"
      - name: firstPlayer
        in: query
        description: "Who makes the first move of a move list. Default: Black, or\
          \ White after handicap stones."
        schema:
          $ref: "#/components/schemas/Color"
      - name: path
        in: query
        description: "Which child to take at each fork, from 1. Past the end of the\
          \ list, the first."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: integer
            format: int32
      - name: untilMove
        in: query
        description: "Play this many moves, and stop just before the next."
        schema:
          type: integer
          minimum: 0
      - name: onIllegal
        in: query
        description: "`continue` reports every violation, skips `off-board` and `occupied`\
          \ moves, and plays the others anyway. Default: `stop`."
        schema:
          $ref: "#/components/schemas/OnIllegal"
      - name: deadStones
        in: query
        description: "The players' agreed dead stones, final even when empty. One\
          \ stone marks its chain. Leave it out to have them found."
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
      - name: removal
        in: query
        description: "`record`: stones under the opponent's `TB` or `TW` are dead.\
          \ `auto`: find them. Default: `record` where the node reached has marks."
        schema:
          $ref: "#/components/schemas/Removal"
      - name: teire
        in: query
        description: "Which of a player's own points territory counting leaves out.\
          \ Default: `all` where the dead stones are found and the last move is no\
          \ pass, else `false-eyes`."
        schema:
          $ref: "#/components/schemas/Teire"
      - name: show
        in: query
        description: "What to draw besides the stones: `numbers`, `territory`, `dead`,\
          \ `doubts`, `marks`, `labels`, `ownership`, `key-points`."
        style: form
        explode: false
        schema:
          type: array
          items:
            $ref: "#/components/schemas/Shown"
      - name: numbersFrom
        in: query
        description: "Numbers the stones from this move on, as `show=numbers` does\
          \ from move 1."
        schema:
          type: integer
          minimum: 1
      - name: untilNode
        in: query
        description: "Stops at the node with this index in `include=nodes`, from 0.\
          \ Not with `untilMove`."
        schema:
          type: integer
          minimum: 0
      - name: crop
        in: query
        description: "Draws a part of the board: `view` (the file's `VW`), `auto`\
          \ (that, or else around the stones), or two corners such as `A1:K10`."
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        "200":
          description: "The drawing, described in words for screen readers."
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/Malformed"
        "413":
          $ref: "#/components/responses/LimitExceeded"
        "422":
          $ref: "#/components/responses/Invalid"
        "503":
          $ref: "#/components/responses/Busy"
