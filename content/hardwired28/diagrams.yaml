game: hardwired28
diagrams:
  - name: Deployment Maps
    text: A is the Aggressor and D the Defender.
    secondary_source: [maps]
    maps:
      - name: 1 Standard
        map:
          - {shape: box, x: 0, y: 0, width: 24, height: 1, side: aggressor, label: A}
          - {shape: box, x: 0, y: 23, width: 24, height: 1, side: defender, label: D}
      - name: 2 Flanked
        map:
          - {shape: box, x: 0, y: 20, width: 4, height: 4, side: aggressor, label: A}
          - {shape: box, x: 20, y: 20, width: 4, height: 4, side: defender, label: D}
      - name: 3 Corners
        map:
          - {shape: box, x: 0, y: 0, width: 4, height: 4, side: aggressor, label: A}
          - {shape: box, x: 20, y: 20, width: 4, height: 4, side: defender, label: D}
      - name: 4 Split
        map:
          - {shape: box, x: 0, y: 0, width: 24, height: 1, side: aggressor, label: A}
          - {shape: box, x: 23, y: 0, width: 1, height: 24, side: aggressor, label: A}
          - {shape: box, x: 0, y: 20, width: 4, height: 4, side: defender, label: D}
      - name: 5 Center
        map:
          - {shape: box, x: 0, y: 0, width: 24, height: 1, side: aggressor, label: A}
          - {shape: circle, x: 12, y: 12, radius: 3, side: defender, label: D}
      - name: 6 Crossfire
        map:
          - {shape: box, x: 0, y: 0, width: 4, height: 4, side: aggressor, label: A}
          - {shape: box, x: 20, y: 20, width: 4, height: 4, side: aggressor, label: A}
          - {shape: box, x: 20, y: 0, width: 4, height: 4, side: defender, label: D}
          - {shape: box, x: 0, y: 20, width: 4, height: 4, side: defender, label: D}
  - name: Loot Maps
    text: A dashed area shows where markers may go.
    secondary_source: [maps]
    maps:
      - name: 1 Scattered
        map:
          - {shape: box, x: 6, y: 6, width: 12, height: 12, label: '5'}
      - name: 2 None
      - name: 3 Central Cache
        map:
          - {shape: circle, x: 12, y: 12, radius: 3, label: '3'}
      - name: 4 Edge Stash
        map:
          - {shape: box, x: 0, y: 0, width: 6, height: 24, label: '4'}
      - name: 5 Trail
        map:
          - {shape: marker, x: 4.8, y: 12}
          - {shape: marker, x: 9.6, y: 12}
          - {shape: marker, x: 14.4, y: 12}
          - {shape: marker, x: 19.2, y: 12}
      - name: 6 Heavy Drop
        map:
          - {shape: marker, x: 12, y: 12}
          - {shape: marker, x: 7.8, y: 7.8}
          - {shape: marker, x: 16.2, y: 7.8}
          - {shape: marker, x: 7.8, y: 16.2}
          - {shape: marker, x: 16.2, y: 16.2}
