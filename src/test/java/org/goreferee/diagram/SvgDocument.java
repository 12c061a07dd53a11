package org.goreferee.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A drawing as a strict XML parser reads it. */
public record SvgDocument(Document document) {
    public static SvgDocument parse(String svg) {
        try {
            return new SvgDocument(DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(svg.getBytes(UTF_8))));
        } catch (ParserConfigurationException | SAXException | IOException e) {
            throw new AssertionError("Not well-formed: " + svg, e);
        }
    }

    /** The points in the group of this class. */
    public List<String> points(String group) {
        return select("//g[@class='" + group + "']/*/@data-point");
    }

    /** Each label as point=text. */
    public List<String> labels() {
        List<String> texts = select("//g[@class='labels']/text");
        List<String> points = points("labels");
        return IntStream.range(0, texts.size())
                .mapToObj(i -> points.get(i) + "=" + texts.get(i))
                .toList();
    }

    public List<String> select(String path) {
        try {
            NodeList nodes = (NodeList)
                    XPathFactory.newDefaultInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
            return IntStream.range(0, nodes.getLength())
                    .mapToObj(i -> nodes.item(i).getTextContent())
                    .toList();
        } catch (XPathExpressionException e) {
            throw new IllegalArgumentException(path, e);
        }
    }
}
