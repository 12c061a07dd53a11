package org.goreferee.i18n;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.goreferee.Group;
import org.goreferee.Point;

/** Tells a beginner why a group lives, dies or hangs on a move. */
final class GroupSentences {
    private final Messages messages;
    private final Group group;
    private final Function<Point, String> names;
    private final List<String> eyes;

    GroupSentences(Messages messages, Group group, Function<Point, String> names) {
        this.messages = messages;
        this.group = group;
        this.names = names;
        eyes = group.eyes().stream().map(names).toList();
    }

    String text() {
        String text =
                switch (group.status()) {
                    case ALIVE -> alive();
                    case DEAD -> dead();
                    case SEKI -> say("seki");
                    case CRITICAL -> withEyeSoFar(critical());
                    case UNCLEAR -> withEyeSoFar(say("unclear"));
                };
        text = group.ko() ? join(text, say("ko")) : text;
        return group.readOut() ? text : join(text, say("not-read-out"));
    }

    private String alive() {
        return switch (group.reason()) {
            case AGREED -> say("alive.agreed");
            case BY_RULE -> say("alive.by-rule");
            case WINS_LAST_KO -> say("alive.last-ko");
            default -> aliveOnItsOwn();
        };
    }

    private String aliveOnItsOwn() {
        if (eyes.size() >= 2) {
            return sayWithTwoEyes("alive.two-eyes");
        }
        if (eyes.size() == 1 && group.reason() == Group.Reason.TWO_EYES) {
            return sayWithEye("alive.room");
        }
        return say(group.readOut() ? "alive.safe" : "alive.likely");
    }

    private String dead() {
        if (group.reason() == Group.Reason.AGREED) {
            return say("dead.agreed");
        }
        return switch (eyes.size()) {
            case 0 -> say("dead.no-eye");
            case 1 -> sayWithEye("dead.one-eye");
            default -> sayWithTwoEyes("dead.spoiled-eye");
        };
    }

    private String critical() {
        String attack = names.apply(group.attack().get(0));
        String defence = names.apply(group.defence().get(0));
        return attack.equals(defence)
                ? messages.text("group.critical.one-point", Map.of("point", attack))
                : messages.text("group.critical", Map.of("attack", attack, "defence", defence));
    }

    private String withEyeSoFar(String text) {
        return eyes.size() == 1 ? join(text, sayWithEye("one-eye-so-far")) : text;
    }

    private String say(String key) {
        return messages.text("group." + key);
    }

    private String sayWithEye(String key) {
        return messages.text("group." + key, Map.of("eye", eyes.get(0)));
    }

    private String sayWithTwoEyes(String key) {
        return messages.text("group." + key, Map.of("first", eyes.get(0), "second", eyes.get(1)));
    }

    private String join(String first, String second) {
        return messages.text("group.two-sentences", Map.of("first", first, "second", second));
    }
}
