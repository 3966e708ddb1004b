-- Makes the catalogue: rm catalogue.sqlite; sqlite3 catalogue.sqlite < catalogue.sql
CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, color TEXT NOT NULL, cents INTEGER NOT NULL);
WITH
  things(name, cents) AS (VALUES
    ('Bowl', 1200), ('Candlestick', 1900), ('Cup', 800), ('Jar', 1100), ('Jug', 2400), ('Lamp', 6900), ('Plate', 1400),
    ('Planter', 2900), ('Teapot', 4200), ('Tray', 2200)),
  materials(name, percent) AS (VALUES ('Enamel', 100), ('Glass', 120), ('Porcelain', 160), ('Stoneware', 130)),
  colors(name, hex, extra) AS (VALUES
    ('Amber', '#e8a013', 0), ('Clay', '#b5653e', 50), ('Cobalt', '#1f4fd1', 150), ('Moss', '#5d7f3b', 50),
    ('Plum', '#7d3c78', 100), ('Rose', '#e0788f', 100), ('Slate', '#5b6673', 0))
INSERT INTO products (name, color, cents)
SELECT c.name || ' ' || m.name || ' ' || t.name, c.hex, t.cents * m.percent / 100 + c.extra
FROM things t, materials m, colors c
ORDER BY t.name, m.name, c.name;
CREATE INDEX products_by_price ON products (cents);
