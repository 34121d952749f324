import java.util.TreeMap;

public class Words {
  public static void main(String[] args) {
    var counts = new TreeMap<String, Integer>();
    for (long i = 0; i < 700000; i++) counts.merge(Long.toString(i * 2654435761L % 99991), 1, Integer::sum);
    System.out.println(counts.size());
  }
}
