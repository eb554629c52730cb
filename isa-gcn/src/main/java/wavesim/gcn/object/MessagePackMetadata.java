package wavesim.gcn.object;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;
import wavesim.diag.InputException;
import wavesim.diag.Site;

/** Reads the metadata note of an ELF file. */
final class MessagePackMetadata {
    private final Site site;
    private final MessageUnpacker in;

    private MessagePackMetadata(Site site, MessageUnpacker in) {
        this.site = site;
        this.in = in;
    }

    static MetadataNode read(String file, byte[] note) {
        var config = new MessagePack.UnpackerConfig().withStringSizeLimit(note.length);
        try (MessageUnpacker in = config.newUnpacker(note)) {
            return new MessagePackMetadata(Site.inText(file, 0, 0), in).node(0);
        } catch (IOException | MessagePackException e) {
            throw new InputException(file + ": bad metadata: the note is not well-formed MessagePack", e);
        }
    }

    /** Unlike {@code unpackValue}, this trusts no length enough to allocate it. */
    private MetadataNode node(int depth) throws IOException {
        MetadataNode.checkDepth(site, depth);
        return switch (in.getNextFormat().getValueType()) {
            case ARRAY -> {
                var values = new ArrayList<MetadataNode>();
                for (int left = in.unpackArrayHeader(); left > 0; left--) {
                    values.add(node(depth + 1));
                }
                yield new MetadataNode.Sequence(site, values);
            }
            case MAP -> {
                var values = new HashMap<String, MetadataNode>();
                for (int left = in.unpackMapHeader(); left > 0; left--) {
                    values.put(node(depth + 1).text(), node(depth + 1));
                }
                yield new MetadataNode.Mapping(site, values);
            }
            case STRING, BINARY -> new MetadataNode.Scalar(site, in.unpackString());
            case NIL, BOOLEAN, INTEGER, FLOAT ->
                new MetadataNode.Scalar(site, in.unpackValue().toString());
            case EXTENSION -> throw new InputException(site, "bad metadata: it holds a MessagePack extension");
        };
    }
}
