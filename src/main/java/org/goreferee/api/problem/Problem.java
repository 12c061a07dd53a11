package org.goreferee.api.problem;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(description = "A refusal, as in RFC 9457.")
public record Problem(
        @Schema(description = "`urn:go-referee:problem:` and the code.")
        String type,

        String title,
        int status,

        @Schema(description = "What is wrong and what would be right, in English.")
        String detail,

        @Schema(description = "Such as `malformed-json`, `limit-exceeded`, `invalid-request`, `invalid-sgf` or `busy`.")
        String code,

        List<FieldError> errors,

        @Schema(description = "With `limit-exceeded`: the limit's name, as `/v1/variants` lists it.") @Nullable
        String limit,

        @Schema(description = "With `limit-exceeded`: the limit's value.") @Nullable
        Long maximum,

        @Schema(description = "Where the SGF or JSON text is at fault, from 1.") @Nullable
        Integer line,

        @Nullable Integer column) {

    public static final String MEDIA_TYPE = "application/problem+json";

    public record FieldError(
            @Schema(description = "A JSON pointer such as `/moves/3`. The query parameter `komi` is `/komi`.")
            String pointer,

            String message) {}

    static Problem of(ProblemCode code, String detail, List<FieldError> errors) {
        String type = "urn:go-referee:problem:" + code.id();
        return new Problem(type, code.title(), code.status(), detail, code.id(), errors, null, null, null, null);
    }

    Problem naming(String limitName, long value) {
        return new Problem(type, title, status, detail, code, errors, limitName, value, line, column);
    }

    Problem at(int atLine, int atColumn) {
        return new Problem(type, title, status, detail, code, errors, limit, maximum, atLine, atColumn);
    }
}
