package org.shufflekit.outputs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Keeps users' text in a configuration, safe from trimming, variable expansion and XML's rules. */
public final class TextSetting {
  private TextSetting() {}

  public static void set(Configuration conf, String setting, List<String> texts) {
    StringBuilder value = new StringBuilder();
    for (String text : texts) {
      value.append(URLEncoder.encode(text, UTF_8)).append(',');
    }
    conf.set(setting, value.toString());
  }

  /** The texts that were set; none if the setting is missing. */
  public static List<String> get(Configuration conf, String setting) {
    String value = conf.get(setting, "");
    List<String> texts = new ArrayList<>();
    for (int start = 0, end; (end = value.indexOf(',', start)) >= 0; start = end + 1) {
      texts.add(URLDecoder.decode(value.substring(start, end), UTF_8));
    }
    return texts;
  }
}
