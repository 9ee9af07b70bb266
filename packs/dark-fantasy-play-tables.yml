folders:
  - _id: folderAtTheTable
    name: At the Table
    entries:
      - _id: tableDrawbackIde
        name: Ideas for a Drawback (House)
        icon: thorny-vine
        description: >-
          <p>A Basic Challenge has no set Drawback. Each of these fits a Success as well as a Failure, and can stand in
          for harm or come with it.</p>
        results:
          - { name: "It takes far longer than it should, and the light is going.", icon: sunset }
          - { name: "It makes a noise. Some way off, another noise stops.", icon: human-ear }
          - { name: "Something that you carry cracks. It will serve once more.", icon: broken-pottery }
          - { name: "A strap gives, and the last thing that you packed rolls out of reach.", icon: knapsack }
          - { name: "Someone saw, and will want paying to forget it.", icon: semi-closed-eye }
          - { name: "You leave a sign that anyone could follow.", icon: footprint }
          - { name: "The nearest companion pays for it. Say who, and how.", icon: two-shadows }
          - { name: "You need another pair of hands. Whoever lends them is in it with you.", icon: shaking-hands }
          - { name: "The way that you came is no longer a way back.", icon: broken-wall }
          - { name: "You learn something that you were happier not knowing.", icon: worried-eyes }
          - { name: "It costs a ration or a handful of coins. Choose which.", icon: pay-money }
          - { name: "Your vice gets the better of you. Show everyone how.", icon: devil-mask }
          - { name: "Whatever comes of it, somebody blameless will be blamed.", icon: pointing }
          - { name: "You end up apart from the others, and out of their sight.", icon: fog }
          - { name: "Every flame nearby gutters and goes out.", icon: candle-holder }
          - { name: "It leaves a mark on you that strangers will ask about.", icon: scar-wound }
          - { name: "You have spoiled something that was holy to someone.", icon: broken-tablet }
          - { name: "Whatever you gain by it lasts only until dawn.", icon: sands-of-time }
          - { name: "An old hurt opens. Gain Fatigue, or stop and let the others wait.", icon: bleeding-wound }
          - { name: "It is just like the time before. Say what happened then, or gain Stress.", icon: backward-time }
