<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>wavesim</groupId>
    <artifactId>wavesim</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>sim-cli</artifactId>

  <dependencies>
    <dependency>
      <groupId>wavesim</groupId>
      <artifactId>workloads</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
