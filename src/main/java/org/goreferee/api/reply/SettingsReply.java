package org.goreferee.api.reply;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.math.BigDecimal;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.goreferee.Game.Settings;
import org.goreferee.Rules;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "Settings", description = "What the game was really judged under.")
public record SettingsReply(
        String variant,
        int width,
        int height,
        BigDecimal komi,
        int handicap,

        @Schema(description = "`simple`, `positional` or `situational`.")
        String ko,

        @Schema(description = "`allowed` or `forbidden`.") String suicide,

        @Schema(description = "Only in a capture variant.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        Integer captureTarget,

        @Schema(description = "What White gets for handicap stones: `none`, `every-stone` or `all-but-one-stone`.")
        String compensation,

        @Schema(description = "`none`, `seki` or `all`.") String tax,
        boolean button) {

    static SettingsReply of(Settings settings) {
        Rules rules = settings.rules();
        return new SettingsReply(
                rules.variant().id(),
                settings.size().width(),
                settings.size().height(),
                settings.komi().decimal(),
                settings.handicap(),
                rules.ko().id(),
                rules.suicide().id(),
                rules.captureTarget() == 0 ? null : rules.captureTarget(),
                rules.compensation().id(),
                rules.tax().id(),
                rules.button());
    }
}
