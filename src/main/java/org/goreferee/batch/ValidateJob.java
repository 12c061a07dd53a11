package org.goreferee.batch;

import java.io.IOException;
import org.goreferee.GameFile;
import org.goreferee.Validation;
import org.goreferee.api.Games;
import org.goreferee.api.Submission;
import org.goreferee.api.reply.ValidateReply;
import org.goreferee.api.request.ValidateRequest;
import org.goreferee.archive.Entry;

/** Validates a batch, a line a file. */
record ValidateJob(Games games, BatchOptions options, BatchRun run) implements BatchJob {

    ValidateJob {
        run.tally().report(BatchTally.Counted.VALID);
    }

    @Override
    public void take(String name, Entry.Loaded entry) throws IOException {
        Integer number = BatchJob.numberOf(entry);
        run.addQuick(entry.size(), BatchRun.attempt(name, number, () -> {
            Submission<ValidateRequest> sent = options.submit(entry, ValidateRequest.class);
            GameFile file = games.file(sent);
            Validation validation = games.validation(file, sent);
            ValidateReply reply = games.reply(file, validation, sent);
            run.tally().count(validation);
            return new BatchValidateLine(name, number, reply, null, null);
        }));
    }
}
