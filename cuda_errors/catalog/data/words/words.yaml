# Lists that token patterns use by name. Words are lower case and have no apostrophes: `doesnt`, `im`, `youre`.
words:
  - id: NEGATION
    words: >-
      no not never without neither nor none nothing cannot cant couldnt dont doesnt didnt isnt wasnt arent werent
      havent hasnt hadnt wont wouldnt shouldnt 不 没 未 非 无
  - id: MODAL
    words: would might may could should
  - id: WE
    words: i we im ive weve
  - id: ARTICLE
    words: a an the my our this that
  - id: BE
    words: is was are were am be been being
  - id: ADVERB
    words: also just still currently now already only all really perfectly totally completely finally actually
  - id: TROUBLE
    words: error errors issue issues problem problems bug crash crashes
  - id: FINE
    words: fine ok okay well smoothly correctly successfully normally perfectly great
  - id: CHANGE_TO
    words: upgrade downgrade update install switch use try buy get
  - id: CHANGED
    words: >-
      upgrade upgraded upgrading downgrade downgraded downgrading update updated updating install installed installing
      reinstall reinstalled reinstalling switch switched switching revert reverted reverting roll rolled rolling
      move moved moving change changed changing pin pinned pinning replace replaced replacing swap swapped swapping
      bump bumped went go going rebuilt rebuild try tried trying
  - id: TORCH
    words: torch pytorch libtorch torchvision torchaudio
  - id: STOP
    words: . ? ! 。 ？ ！
  - id: QUESTION_MARK
    words: "? ？"
  - id: COUNT
    words: 1 2 3 4 5 6 7 8 one single dual double two three four eight 张 块 卡 台
  - id: GPU_NOUN
    words: gpu gpus card cards 卡
  - id: FILLER  # can stand between "no" or "might" and an error without changing what is said of it
    words: >-
      a an the any this that those more longer even same such as like about with due to from in into by of there
      usual typical classic familiar common real actual obvious explicit single simple plain potential possible future
      really actually ever also still eventually easily probably likely related kind sort type case sign signs trace
      cuda gpu nccl error errors runtimeerror it its me us you i im we be been being am was were is are have has having
      had get gets getting got see seeing seen saw hit hits hitting go goes going run runs running ran throw throws
      thrown raise raises raised show shows give gives cause causes caused causing report reports trigger triggers
      produce produces encounter encountered experience experienced face faced observe observed receive received lead
      leads result results fail fails crash crashes die dies think believe seem seems look looks appear appears asking
      talking ( [ 是 有 会 出 现 发 生 报
  - id: LINK  # can stand between a name and its version without changing whose it is
    words: >-
      version versions verison verson vesion verion versio ver v r s release is was are were be being to from at as of
      the a an my its it now still only also just currently current installed install used using use i im we am have
      had has been that which here back down up stable nightly preview latest newest new old older newer lts build
      package library lib module toolkit runtime binary binaries wheel upgraded updated downgraded upgrade update
      downgrade went changed bumped itself like show shows showed says report reports return returns prints gives
      output outputs found detected number info got pinned set both already one image container game ready studio tag
      branch out 的 版 本 号 是 为 升 降 级 到 至 更 新 换 成 改 回 退 用 了 装 安 从 太 低 高 只 有
