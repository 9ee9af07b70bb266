entries:
  - _id: tableNames000000
    name: Modern Names (House)
    icon: newspaper
    flags: { dark-fantasy-sorcery: { list: modernName } }
    description: >-
      <p>A name for a sorcerer, or for someone whom they meet.</p>
    results:
      - Ada Okafor
      - Amir Castell
      - Bea Lindgren
      - Cal Whitlock
      - Carmen Ruiz
      - Dara Quinlan
      - Dev Raman
      - Edie Marlowe
      - Eli Navarro
      - Farah Siddiq
      - Felix Brandt
      - Gail Tanaka
      - Gus Pellerin
      - Hana Novak
      - Hugo Abara
      - Ines Duarte
      - Ira Feldman
      - Jada Mercer
      - Jonas Reik
      - Kemi Adeyemi
      - Kit Sorensen
      - Lena Petrov
      - Luis Arriaga
      - Mei Calloway
      - Milo Strand
      - Nadia Karam
      - Ned Hollis
      - Olive Nakamura
      - Omar Bellamy
      - Pia Moretti
      - Quentin Oduya
      - Rhea Kapoor
      - Ross Delacroix
      - Sana Whitfield
      - Sol Berkow
      - Tess Yamada
      - Tomas Kowal
      - Uma Fairley
      - Vic Santoro
      - Wendy Achebe
      - Xavi Lund
      - Yara Costa
      - Yusuf Demir
      - Zoe Hartigan
