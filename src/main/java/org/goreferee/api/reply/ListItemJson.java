package org.goreferee.api.reply;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.List;
import org.goreferee.api.reply.PositionReply.Atari;
import org.goreferee.api.reply.ReplayReply.CaptureReply;
import org.goreferee.board.Color;

/** Writes the small records that make up most of a replay without reflection. A field added to them goes here too. */
final class ListItemJson {
    private static final SerializableString MOVE = new SerializedString("move");
    private static final SerializableString BY = new SerializedString("by");
    private static final SerializableString COLOR = new SerializedString("color");
    private static final SerializableString POINT = new SerializedString("point");
    private static final SerializableString STONES = new SerializedString("stones");
    private static final SerializableString LIBERTY = new SerializedString("liberty");
    private static final SerializableString BLACK = new SerializedString(Color.BLACK.id());
    private static final SerializableString WHITE = new SerializedString(Color.WHITE.id());

    private ListItemJson() {}

    static final class OfCapture extends JsonSerializer<CaptureReply> {
        @Override
        public void serialize(CaptureReply capture, JsonGenerator json, SerializerProvider serializers)
                throws IOException {
            json.writeStartObject();
            json.writeFieldName(MOVE);
            json.writeNumber(capture.move());
            json.writeFieldName(BY);
            json.writeString(name(capture.by()));
            json.writeFieldName(POINT);
            json.writeString(capture.point());
            writeStones(capture.stones(), json);
            json.writeEndObject();
        }
    }

    static final class OfAtari extends JsonSerializer<Atari> {
        @Override
        public void serialize(Atari atari, JsonGenerator json, SerializerProvider serializers) throws IOException {
            json.writeStartObject();
            json.writeFieldName(COLOR);
            json.writeString(name(atari.color()));
            writeStones(atari.stones(), json);
            json.writeFieldName(LIBERTY);
            json.writeString(atari.liberty());
            json.writeEndObject();
        }
    }

    private static SerializableString name(Color color) {
        return color == Color.BLACK ? BLACK : WHITE;
    }

    private static void writeStones(List<String> stones, JsonGenerator json) throws IOException {
        json.writeFieldName(STONES);
        json.writeStartArray();
        for (int i = 0; i < stones.size(); i++) {
            json.writeString(stones.get(i));
        }
        json.writeEndArray();
    }
}
