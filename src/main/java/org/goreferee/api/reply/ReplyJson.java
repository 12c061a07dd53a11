package org.goreferee.api.reply;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.OutputStream;
import org.goreferee.board.Color;
import org.goreferee.sgf.SgfText;

/** Writes replies as compact UTF-8 JSON. */
public final class ReplyJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new SimpleModule()
                    .addSerializer(Color.class, new ColorName())
                    .addSerializer(ReplayReply.CaptureReply.class, new ListItemJson.OfCapture())
                    .addSerializer(PositionReply.Atari.class, new ListItemJson.OfAtari())
                    .addSerializer(SgfText.class, new SgfString()))
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private ReplyJson() {}

    public static void write(Object reply, OutputStream out) throws IOException {
        MAPPER.writeValue(out, reply);
    }

    public static void writeLine(Object line, OutputStream out) throws IOException {
        write(line, out);
        out.write('\n');
    }

    private static final class SgfString extends JsonSerializer<SgfText> {
        @Override
        public void serialize(SgfText text, JsonGenerator json, SerializerProvider serializers) throws IOException {
            json.writeString(text.reader(), -1);
        }
    }

    private static final class ColorName extends JsonSerializer<Color> {
        @Override
        public void serialize(Color color, JsonGenerator json, SerializerProvider serializers) throws IOException {
            json.writeString(color.id());
        }
    }
}
