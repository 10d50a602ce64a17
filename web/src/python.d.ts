// Written by `python build.py types` from the annotations in pyrules/_bridge. Do not edit it.
// Py.X is what Python sends, with every field. Py.In.X is what it takes, where defaults may be left out.

declare namespace Py {
  interface Calls {
    "backup.export": {
      args: {
        without?: string[];
      };
      result: BackupFile;
    };

    "books.records": {
      args: {
        book: string;
        prefix?: string;
      };
      result: Record<string, string | null>;
    };

    "builder.add_levels": {
      args: {
        by: number;
        calling: string;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "builder.add_ranks": {
      args: {
        by: number;
        sheet: In.Sheet;
        skill: string;
      };
      result: Sheet;
    };

    "builder.enchant": {
      args: {
        enhancement: number;
        index: number;
        properties: string[];
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "builder.gear": {
      args: {
        sheet: In.Sheet;
      };
      result: GearPage;
    };

    "builder.level_view": {
      args: {
        fight: string;
        sheet: In.Sheet;
        who: string;
      };
      result: LevelUp;
    };

    "builder.next_level": {
      args: {
        calling?: string;
        fight: string;
        who: string;
      };
      result: Sheet;
    };

    "builder.options": {
      args: {
        choice: string;
        place: number;
        sheet: In.Sheet;
      };
      result: PickOption[];
    };

    "builder.pick": {
      args: {
        choice: string;
        option: string;
        place: number;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "builder.reset": {
      args: {
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "builder.set_race": {
      args: {
        race: string;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "builder.set_roll": {
      args: {
        level: number;
        roll: number;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "builder.set_score": {
      args: {
        score: In.Score;
        sheet: In.Sheet;
        value: number;
      };
      result: Sheet;
    };

    "builder.start": {
      args: {
        calling: string;
        level: number;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "builder.starting_points": {
      args: Record<string, never>;
      result: StartingPoints;
    };

    "builder.view": {
      args: {
        sheet: In.Sheet;
      };
      result: BuildPage;
    };

    "builder.wear": {
      args: {
        amount?: number;
        choice?: string;
        index?: number | null;
        item: string;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "camp.do": {
      args: {
        command: In.Command;
        fight: string;
        force?: boolean;
        moment?: string | null;
      };
      result: Said | null;
    };

    "camp.preview": {
      args: {
        command: In.Recovery;
        fight: string;
      };
      result: RecoveryPreview;
    };

    "camp.view": {
      args: Record<string, never>;
      result: CampView;
    };

    "campaign.add": {
      args: {
        name: string;
      };
      result: NewCampaign;
    };

    "campaign.delete": {
      args: {
        campaign: string;
      };
      result: boolean;
    };

    "campaign.delete_fight": {
      args: {
        fight: string;
      };
      result: boolean;
    };

    "campaign.export_log": {
      args: {
        fight: string;
      };
      result: SavedFile;
    };

    "campaign.new_fight": {
      args: {
        encounter?: string;
      };
      result: NewFight;
    };

    "campaign.rename": {
      args: {
        campaign: string;
        name: string;
      };
      result: boolean;
    };

    "campaign.sample": {
      args: {
        seed?: number | null;
      };
      result: NewFight;
    };

    "campaign.settle": {
      args: {
        disagreement: string;
        other: boolean;
      };
      result: Said;
    };

    "campaign.shelf": {
      args: Record<string, never>;
      result: CampaignRow[];
    };

    "campaign.switch": {
      args: {
        campaign: string;
      };
      result: boolean;
    };

    "campaign.view": {
      args: Record<string, never>;
      result: CampaignView;
    };

    "card.attacked": {
      args: {
        attack: In.CalledAttack;
        fight: string;
        who: string;
      };
      result: AttackedView;
    };

    "card.view": {
      args: {
        fight: string;
        who: string;
      };
      result: CardView;
    };

    "correct.keep": {
      args: {
        ability: In.Ability;
        fight: string;
        who: string;
      };
      result: boolean;
    };

    "correct.view": {
      args: {
        ability: string;
        fight: string;
        who: string;
      };
      result: Correction;
    };

    "creature.actions": {
      args: {
        fight: string;
        who: string;
      };
      result: ActionList;
    };

    "creature.aim": {
      args: {
        card?: boolean;
        command: In.Cast | In.Use;
        fight: string;
      };
      result: AimView;
    };

    "creature.block": {
      args: {
        fight: string;
        who: string;
      };
      result: StatBlock;
    };

    "creature.build_loadout": {
      args: {
        card?: boolean;
        command: In.Equip;
        fight: string;
      };
      result: LoadoutBuilder;
    };

    "creature.checks": {
      args: {
        fight: string;
        who: string;
      };
      result: CheckList;
    };

    "creature.details": {
      args: {
        fight: string;
        who: string;
      };
      result: CreatureDetails;
    };

    "creature.everyone": {
      args: {
        fight: string;
      };
      result: Everyone;
    };

    "creature.health": {
      args: {
        fight: string;
        who: string;
      };
      result: HealthView;
    };

    "creature.loadouts": {
      args: {
        card?: boolean;
        fight: string;
        who: string;
      };
      result: LoadoutList;
    };

    "creature.powers": {
      args: {
        fight: string;
        who: string;
      };
      result: PowerList;
    };

    "creature.sheet": {
      args: {
        fight: string;
        who: string;
      };
      result: Sheet;
    };

    "creature.spells_to_learn": {
      args: {
        fight: string;
        level: number;
        metamagic: In.Metamagic[];
        query: string;
        who: string;
      };
      result: SpellsToLearn;
    };

    "creature.stunt": {
      args: {
        card?: boolean;
        draft: Record<string, unknown>;
        fight: string;
        habits?: Record<string, string> | null;
        opposing?: number;
        who: string;
      };
      result: StuntView;
    };

    "creature.vocabulary": {
      args: Record<string, never>;
      result: Vocabulary;
    };

    "damage.mend": {
      args: {
        fight?: string;
      };
      result: boolean;
    };

    "damage.view": {
      args: {
        fight?: string;
      };
      result: TroubleView | null;
    };

    "day.advance": {
      args: {
        dealing: In.Dealing;
        encounters: string[];
        manner?: In.Manner | null;
        seed?: number;
        trials: number;
      };
      result: Dealt<DayResults>;
    };

    "day.view": {
      args: {
        encounters: string[];
      };
      result: DayView;
    };

    "editor.add_feature": {
      args: {
        name: string;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.answer_guess": {
      args: {
        key: string;
        option: string;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.choices": {
      args: Record<string, never>;
      result: EditorChoices;
    };

    "editor.finish": {
      args: {
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.guesses": {
      args: {
        sheet: In.Sheet;
      };
      result: OpenGuess[];
    };

    "editor.new_weapon": {
      args: {
        name: string;
        sheet: In.Sheet;
      };
      result: Weapon;
    };

    "editor.put_ability": {
      args: {
        index: number;
        part: In.Ability | null;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.put_weapon": {
      args: {
        index: number;
        part: In.Weapon | null;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.resize": {
      args: {
        sheet: In.Sheet;
        size: In.Size;
      };
      result: Sheet;
    };

    "editor.resize_weapon": {
      args: {
        sheet: In.Sheet;
        size: In.Size;
        weapon: In.Weapon;
      };
      result: Weapon;
    };

    "editor.spells": {
      args: {
        level?: number | null;
        query: string;
        sheet: In.Sheet;
      };
      result: SpellsFound;
    };

    "editor.try_weapon": {
      args: {
        fight?: string;
        index: number;
        part: In.Weapon;
        sheet: In.Sheet;
      };
      result: EditorWeapon;
    };

    "editor.use_loadout": {
      args: {
        keep_old?: boolean;
        loadout: In.Loadout;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.view": {
      args: {
        fight?: string;
        sheet: In.Sheet;
      };
      result: EditorPage;
    };

    "editor.wear": {
      args: {
        enhancement: number;
        make: In.Make;
        name: string;
        sheet: In.Sheet;
        slot: In.Slot;
      };
      result: Sheet;
    };

    "encounter.add": {
      args: {
        encounter: string;
        group: In.Group;
      };
      result: boolean;
    };

    "encounter.change": {
      args: {
        changes: In.GroupChanges;
        encounter: string;
        place: number;
      };
      result: boolean;
    };

    "encounter.delete": {
      args: {
        encounter: string;
      };
      result: boolean;
    };

    "encounter.describe": {
      args: {
        encounter: string;
        name?: string | null;
        notes?: string | null;
      };
      result: boolean;
    };

    "encounter.group": {
      args: {
        encounter: string;
        place: number;
      };
      result: Group;
    };

    "encounter.new": {
      args: {
        copy_of?: string | null;
        name?: string;
      };
      result: NewEncounter;
    };

    "encounter.remove": {
      args: {
        encounter: string;
        place: number;
      };
      result: Group;
    };

    "encounter.size_up": {
      args: {
        fight?: string;
        sheet: In.Sheet;
        side: In.Side;
      };
      result: Sizing;
    };

    "encounter.split": {
      args: {
        encounter: string;
        place: number;
      };
      result: boolean;
    };

    "encounter.treasure": {
      args: {
        add?: In.Item | null;
        drop?: In.Item | null;
        encounter: string;
        gold?: number | null;
      };
      result: boolean;
    };

    "encounter.view": {
      args: {
        encounter: string;
      };
      result: EncounterView;
    };

    "fields.dice_problem": {
      args: {
        text: string;
      };
      result: string;
    };

    "fields.limits": {
      args: Record<string, never>;
      result: FieldLimits;
    };

    "fight.attack_options": {
      args: {
        fight: string;
      };
      result: AttackOptions | null;
    };

    "fight.describe": {
      args: {
        fight: string;
        name: string;
        notes: string;
      };
      result: boolean;
    };

    "fight.do": {
      args: {
        command: In.Command;
        fight: string;
        force?: boolean;
        moment?: string | null;
      };
      result: Said | null;
    };

    "fight.redo": {
      args: {
        fight: string;
        steps?: number;
      };
      result: Said;
    };

    "fight.undo": {
      args: {
        fight: string;
      };
      result: Said;
    };

    "fight.view": {
      args: {
        fight: string;
      };
      result: FightView;
    };

    "fight.volley": {
      args: {
        fight: string;
      };
      result: Volley | null;
    };

    "forecast.advance": {
      args: {
        dealing: In.Dealing;
        id: string;
        kind: string;
        manner?: In.Manner | null;
        seed?: number;
        trials: number;
        what_if?: In.WhatIf | null;
      };
      result: Dealt<ForecastResults>;
    };

    "forecast.apply": {
      args: {
        id: string;
        kind: string;
        what_if: In.WhatIf;
      };
      result: Applied;
    };

    "forecast.put_back": {
      args: {
        groups: In.Group[];
        id: string;
      };
      result: boolean;
    };

    "forecast.view": {
      args: {
        id: string;
        kind: string;
        manner?: In.Manner | null;
      };
      result: ForecastChoices | NoForecast;
    };

    "home.view": {
      args: {
        most?: number;
      };
      result: HomeView;
    };

    "importer.begin": {
      args: {
        files: number;
        job: string;
      };
      result: null;
    };

    "importer.convert": {
      args: {
        job: string;
      };
      result: ImportBatch;
    };

    "importer.end": {
      args: {
        job: string;
      };
      result: null;
    };

    "importer.keep": {
      args: {
        indexes: number[];
        job: string;
      };
      result: ImportKept;
    };

    "importer.leftovers": {
      args: {
        job: string;
      };
      result: ImportLeftovers;
    };

    "importer.search": {
      args: {
        job: string;
      };
      result: ImportSearch;
    };

    "importer.sheets": {
      args: {
        indexes: number[];
        job: string;
      };
      result: Sheet[];
    };

    "importer.show": {
      args: {
        answers?: Record<string, string> | null;
        index: number;
        job: string;
      };
      result: ImportShown;
    };

    "importer.take": {
      args: {
        job: string;
        name: string | null;
        piece: string;
        size: number;
      };
      result: ImportSearch;
    };

    "journal.delete": {
      args: {
        note: string;
      };
      result: Note | null;
    };

    "journal.export": {
      args: {
        minutes_east?: number;
      };
      result: SavedFile;
    };

    "journal.put_back": {
      args: {
        note: In.Note;
      };
      result: string;
    };

    "journal.view": {
      args: {
        most?: number;
      };
      result: JournalView;
    };

    "journal.write": {
      args: {
        note?: string;
        text: string;
      };
      result: string;
    };

    "library.add": {
      args: {
        sheets: In.Sheet[];
      };
      result: LibraryAdded;
    };

    "library.blank": {
      args: {
        character: boolean;
      };
      result: Sheet;
    };

    "library.creature": {
      args: {
        id: string;
      };
      result: DamagedCreature | LibraryCreature;
    };

    "library.delete": {
      args: {
        cr?: string;
        id?: string | null;
        query?: string;
        type?: string;
      };
      result: LibraryDeleted;
    };

    "library.duplicate": {
      args: {
        id: string;
      };
      result: LibrarySaved;
    };

    "library.export": {
      args: {
        cr?: string;
        id?: string | null;
        query?: string;
        type?: string;
      };
      result: SavedFile;
    };

    "library.quick": {
      args: {
        form: In.QuickForm;
      };
      result: Sheet;
    };

    "library.ready_made": {
      args: Record<string, never>;
      result: ReadyMadeLevel[];
    };

    "library.save": {
      args: {
        id?: string;
        sheet: In.Sheet;
      };
      result: LibrarySaved;
    };

    "library.search": {
      args: {
        characters_first?: boolean;
        cr?: string;
        limit?: number;
        own?: boolean;
        query?: string;
        type?: string;
      };
      result: LibraryFound;
    };

    "library.sheet": {
      args: {
        id: string;
      };
      result: Sheet;
    };

    "library.shelves": {
      args: Record<string, never>;
      result: LibraryShelves;
    };

    "library.undo_delete": {
      args: Record<string, never>;
      result: LibraryRestored;
    };

    "live.act": {
      args: {
        command: unknown;
        id: string;
        key: string;
        moment: string;
        number: number;
        sure?: boolean;
      };
      result: Heard | null;
    };

    "live.add_broker": {
      args: {
        address: string;
        password?: string;
        secure?: boolean;
        user?: string;
      };
      result: Broker;
    };

    "live.add_seat": {
      args: {
        who?: string;
      };
      result: string;
    };

    "live.cleared": {
      args: {
        address: string;
        keys?: string[] | null;
      };
      result: boolean;
    };

    "live.post": {
      args: {
        everything?: boolean;
      };
      result: Post;
    };

    "live.remove_broker": {
      args: {
        address: string;
      };
      result: boolean;
    };

    "live.revoke": {
      args: {
        key: string;
      };
      result: boolean;
    };

    "live.start_afresh": {
      args: Record<string, never>;
      result: boolean;
    };

    "live.switch": {
      args: {
        on: boolean;
      };
      result: boolean;
    };

    "live.view": {
      args: Record<string, never>;
      result: LiveView;
    };

    "log.correct": {
      args: {
        correction: In.Correction;
        fight: string;
      };
      result: Said;
    };

    "log.preview": {
      args: {
        correction: In.Correction;
        fight: string;
      };
      result: CorrectionView;
    };

    "log.undo_to": {
      args: {
        entry: number;
        fight: string;
      };
      result: Undone;
    };

    "log.view": {
      args: {
        count: number;
        fight: string;
      };
      result: LogView;
    };

    "odds.attack": {
      args: {
        attack?: string;
        fight: string;
        suppose?: Record<string, boolean> | null;
        target?: string;
        who: string;
      };
      result: OddsProblem | OddsResults | OddsTargets;
    };

    "readers.load": {
      args: {
        step: number;
      };
      result: boolean;
    };

    "receive.accept": {
      args: {
        file?: string | null;
        link?: string | null;
        offer?: string;
      };
      result: Accepted;
    };

    "receive.preview": {
      args: {
        file?: string | null;
        link?: string | null;
      };
      result: Preview;
    };

    "rules.contents": {
      args: {
        query?: string | null;
      };
      result: RuleChapter[];
    };

    "rules.page": {
      args: {
        topic: string;
      };
      result: RulePage;
    };

    "settings.change": {
      args: {
        values: Record<string, unknown>;
      };
      result: boolean;
    };

    "settings.view": {
      args: Record<string, never>;
      result: SettingsView;
    };

    "shapes.animals": {
      args: {
        fight: string;
        who: string;
      };
      result: Option<string>[];
    };

    "shapes.command": {
      args: {
        fight: string;
        id: string;
        who: string;
      };
      result: Use;
    };

    "share.file": {
      args: {
        id: string;
        kind: In.ShareKind;
        who?: string | null;
      };
      result: SavedFile;
    };

    "share.link": {
      args: {
        base?: string;
        descriptions?: boolean;
        id: string;
        kind: In.ShareKind;
        who?: string | null;
      };
      result: ShareLink;
    };

    "share.qr": {
      args: {
        link: string;
      };
      result: string;
    };

    "spoils.advance_by": {
      args: {
        advancement: In.Advancement;
      };
      result: boolean;
    };

    "spoils.advancement": {
      args: Record<string, never>;
      result: Advancement;
    };

    "spoils.experience": {
      args: {
        fight: string;
        shares?: Record<string, number> | null;
        total?: number | null;
      };
      result: ExperienceView | null;
    };

    "spoils.find": {
      args: {
        typed: string;
      };
      result: Finds;
    };

    "spoils.roll_spell": {
      args: {
        level: number;
      };
      result: ItemRow;
    };

    "spoils.summary": {
      args: {
        fight: string;
      };
      result: SpoilsSummary;
    };

    "spoils.treasure": {
      args: {
        fight: string;
      };
      result: Pile[];
    };

    "table.view": {
      args: {
        fight: string;
      };
      result: TableView;
    };

    "trials.play": {
      args: {
        batch: In.TrialBatch;
        milliseconds?: number;
      };
      result: PlayedBatch | null;
    };

    "tuning.advance": {
      args: {
        dealing: In.Dealing;
        difficulty: In.Difficulty;
        id: string;
        kind: string;
        manner?: In.Manner | null;
        seed?: number;
      };
      result: Dealt<TuningResults>;
    };

    "tuning.view": {
      args: Record<string, never>;
      result: DifficultyChoice[];
    };
  }

  type Ability = {
    action: ActionKind | null;
    amount: number;
    basis: Basis | null;
    caster_level: number;
    choice: string;
    dc: number;
    dice: string;
    feature: string;
    kind: AbilityKind | null;
    name: string;
    power: Power | null;
    read: boolean;
    recharge: string;
    size: Size | null;
    text: string;
    uses: number | null;
  };

  type AbilityKind =
    | "extraordinary"
    | "feat"
    | "granted"
    | "potion"
    | "scroll"
    | "spell-like"
    | "supernatural"
    | "wand"
    | "worn";

  type Accepted = {
    route: string;
    said: string;
    undo_in: string;
  };

  type Act = {
    action: Action;
    do: "Act";
    name: string;
    target: string;
    who: string;
  };

  type Action =
    | "first aid"
    | "free action"
    | "free step"
    | "full-round action"
    | "immediate action"
    | "load"
    | "move action"
    | "move step"
    | "move"
    | "run"
    | "stand"
    | "standard action"
    | "total defense"
    | "withdraw";

  type ActionChoice = {
    command: Chosen;
    detail: string;
    label: string;
    provokes: boolean | null;
    targets?: TargetRow[];
  };

  type ActionGroup = {
    choices: ActionChoice[];
    title: string;
  };

  type ActionKind =
    | "free"
    | "full"
    | "immediate"
    | "move"
    | "passive"
    | "standard";

  type ActionList = {
    groups: ActionGroup[];
    left: string;
    name: string;
    others: ActionChoice[];
  };

  type AddEffect = {
    do: "AddEffect";
    effect: Effect;
    targets: string[];
  };

  type Advancement =
    | "fast"
    | "medium"
    | "milestones"
    | "slow";

  type Age =
    | ""
    | "advanced"
    | "young";

  type Aid = {
    do: "Aid";
    target: string;
    who: string;
  };

  type AimView = {
    choice: string;
    choices: Option<string>[];
    facts: string;
    give_up: string;
    grips: Option<string>[];
    known: boolean;
    pick: "many" | "none" | "one";
    power: Power | null;
    read: boolean;
    shots: number;
    suggested: string[];
    summary: string;
    targets: TargetRow[];
    text: string;
  };

  type Answer = {
    choice: string;
    difference: number;
    do: "Answer";
    roll: number | null;
    total: number | null;
  };

  type Applied = {
    before: Group[] | null;
    said: string;
  };

  type Armor = {
    category: "heavy" | "light" | "medium";
    check_penalty: number;
    dr: number;
    enhancement: number;
    mithral: boolean;
    name: string;
  };

  type Aside = {
    amount: string;
    label: string;
    total: boolean;
  };

  type AskReactions = {
    do: "AskReactions";
  };

  type Attack = {
    action: AttackAction;
    do: "Attack";
    target: string;
    using: string;
    weapon: string;
    who: string;
  };

  type AttackAction =
    | "brace"
    | "charge"
    | "coup de grace"
    | "full"
    | "opportunity"
    | "single"
    | "special";

  type AttackOptions = {
    aid: CommandChip[];
    guard: CommandChip[];
    maneuvers: CommandChip[];
    range: number;
    ranged: boolean;
    rows: SwingRow[];
    situate: Situate;
    switches: CommandChip[];
    target: string;
    targets: Option<string>[];
    title: string;
    toggles: CommandChip[];
    weapons: CommandChip[];
  };

  type AttackRow = {
    attack: Explained;
    criticals: string;
    damage: Explained | null;
    name: string;
    remarks: string;
  };

  type AttackedView = {
    automatic: boolean;
    qualities: string[];
    result: CalledResult | null;
  };

  type Award = {
    do: "Award";
    shares: Record<string, number>;
    track: Track;
  };

  type BackupFile = {
    left_out: string[];
    text: string;
  };

  type Bar = {
    chance: string;
    height: number;
    label: string;
    marked: boolean;
    orMore: string;
    tick: string;
  };

  type Basis = {
    dc: number;
    score: Score | null;
    strength: number;
  };

  type Begin = {
    do: "Begin";
  };

  type Blanks = {
    bonus: Bonus;
    dr: DamageReduction;
    effect: Effect;
    ongoing: Ongoing;
    power: Power;
    repeat: Repeat;
    resistance: Resistance;
  };

  type Bonus = {
    amount: number;
    cases: string[];
    source: string;
    stat: Stat;
    type: BonusType;
    when: When;
  };

  type BonusType =
    | "alchemical"
    | "circumstance"
    | "competence"
    | "deflection"
    | "dodge"
    | "enhancement"
    | "inherent"
    | "insight"
    | "luck"
    | "morale"
    | "profane"
    | "racial"
    | "resistance"
    | "sacred"
    | "shield"
    | "size"
    | "untyped";

  type BreakFree = {
    check: string;
    do: "BreakFree";
    effect: number;
    who: string;
  };

  type Broker = {
    address: string;
    password: string;
    user: string;
  };

  type Build = {
    levels: string[];
    picks: Record<string, string[]>;
    race: string;
    ranks: Record<string, number>;
    rolls: number[];
    scores: Partial<Record<Score, number>>;
  };

  type BuildPage = {
    casting: string;
    classes: ClassLevels[];
    companion: string;
    dice: HitDie[];
    other_classes: string[];
    overrides: string[];
    picks: PickRow[];
    races: string[];
    scores: BuildScore[];
    skills: BuildSkills;
    warnings: string[];
  };

  type BuildScore = {
    hint: string;
    score: Score;
    value: number | null;
  };

  type BuildSkills = {
    balanced: boolean;
    rows: SkillRanks[];
    spent: string;
  };

  type BuiltSwing = {
    detail: string;
    label: string;
    unarmed: LoadoutChange | null;
  };

  type CalledResult = {
    after: string;
    hit: boolean;
    lines: Line[];
    no_parry?: string;
    parries: ParryOnOffer[];
    spend?: Override | null;
    take?: CommandChip | null;
    verdict: string;
  };

  type CampView = {
    away: FightLink | null;
    can_redo: boolean;
    can_undo: boolean;
    clock: string;
    members: Camper[];
    prompt: PromptView | null;
    remedies: CommandChip[];
  };

  type CampaignRow = {
    current: boolean;
    id: string;
    name: string;
  };

  type CampaignView = {
    away: FightLink | null;
    can_level_up: string[];
    clock: string;
    disagreements: Disagreement[];
    earns_experience: boolean;
    encounters: EncounterRow[];
    name: string;
    party: Member[];
    waits: ClockWait[];
  };

  type Camper = {
    alarm: string;
    effects: EffectRow[];
    id: string;
    name: string;
    pools: Pools;
  };

  type Card = {
    alarm: string;
    attacks: Tile[];
    built: boolean;
    defenses: Tile[];
    effects: EffectRow[];
    features: FeatureRow[];
    kind: string;
    ladder: Ladder;
    loadout: string;
    name: string;
    new_turn: PassTime | null;
    other_skills: Tile[];
    pips: Pips;
    pools: Pools;
    protection: string;
    reactions: Tile[];
    scores: Tile[];
    skills: Tile[];
    spend_reaction: Override | null;
    toggles: CommandChip[];
    traits: TraitRow[];
    wounds: Tile[];
  };

  type CardView = {
    alarm: string;
    attacks: Tile[];
    built: boolean;
    can_redo: boolean;
    can_undo: boolean;
    defenses: Tile[];
    effects: EffectRow[];
    features: FeatureRow[];
    kind: string;
    ladder: Ladder;
    loadout: string;
    made: number | null;
    name: string;
    new_turn: PassTime | null;
    other_skills: Tile[];
    own: boolean;
    pips: Pips;
    pools: Pools;
    prompt: PromptView | null;
    protection: string;
    reactions: Tile[];
    scores: Tile[];
    skills: Tile[];
    spend_reaction: Override | null;
    toggles: CommandChip[];
    traits: TraitRow[];
    wounds: Tile[];
  };

  type Cast = {
    choice: string;
    do: "Cast";
    give_up: string;
    power: Power | null;
    spell: Spell;
    targets: string[];
    who: string;
  };

  type CatchBreath = {
    do: "CatchBreath";
    spend: Record<string, number>;
  };

  type Category =
    | "aura"
    | "defense"
    | "feat"
    | "item"
    | "quality"
    | "special attack"
    | "spell"
    | "spell-like";

  type Change = {
    how: string;
    what: string;
  };

  type CharacterDay = {
    left: Remainder[];
    most: number;
    name: string;
  };

  type Chart = {
    bars: Bar[];
    heading: string;
    marked: string;
    summary: string;
  };

  type Check = {
    dc: number | null;
    do: "Check";
    group: boolean;
    name: string;
    who: string;
  };

  type CheckGroup = {
    checks: Option<string>[];
    title: string;
  };

  type CheckList = {
    groups: CheckGroup[];
    together: string;
  };

  type Chosen =
    | Act
    | Aid
    | Attack
    | Guard
    | Maneuver
    | NextTurn
    | StepIn;

  type ClassLevels = {
    calling: string;
    level: number;
  };

  type ClockWait = {
    command: PassTime;
    label: string;
  };

  type Command =
    | Act
    | AddEffect
    | Aid
    | Answer
    | AskReactions
    | Attack
    | Award
    | Begin
    | BreakFree
    | Cast
    | CatchBreath
    | Check
    | Count
    | Damage
    | Decline
    | EndEffect
    | EndFight
    | Equip
    | GroupAttack
    | Guard
    | Hand
    | Heal
    | Join
    | Learn
    | Maneuver
    | Mark
    | Modify
    | NextTurn
    | Override
    | PassTime
    | Reach
    | Rejoin
    | Remove
    | Reorder
    | Rest
    | Retarget
    | Revise
    | RollAll
    | RuleMiss
    | SetHabits
    | SetInitiative
    | Situate
    | Split
    | StepIn
    | Study
    | Stunt
    | Toggle
    | Use;

  type CommandChip = {
    command: Command;
    hint: string;
    label: string;
    on: boolean | null;
  };

  type ComparedNumber = {
    changed: boolean;
    house: string;
    label: string;
    printed: string;
  };

  type ComparedRoutine = {
    house: string[];
    printed: string;
  };

  type ConditionOption = {
    label: string;
    summary: string;
    value: T;
  };

  type CorrectableDie = {
    label: string;
    least: number | null;
    modifiers: DieModifier[];
    most: number | null;
    move: number;
    total: number | null;
    totals: Totals | null;
    value: number;
  };

  type Correction = {
    ability: Ability;
    actions: Option<ActionKind>[];
    acts: boolean;
    title: string;
  };

  type CorrectionView = {
    again: (Option<"opportunity" | "reaction">)[];
    changes: Change[];
    dice: CorrectableDie[];
    first: number;
    line: string;
    lines: LineChange[];
    misfit: MisfitView | null;
    more_lines: number;
    prompt: PromptView | null;
    ready: boolean;
    target: string;
    targets: Option<string>[];
  };

  type Count = {
    by: number;
    do: "Count";
    effect: number;
    who: string;
  };

  type CreatureDetails = {
    alarm: string;
    attacks: Tile[];
    built: boolean;
    companion: CommandChip[];
    death: CommandChip[];
    defenses: Tile[];
    effects: EffectRow[];
    habits: HabitRow[];
    interruptions: ActionChoice[];
    kind: string;
    loadout: string;
    marks: CommandChip[];
    name: string;
    order: PlaceInOrder | null;
    pools: Pools;
    protection: string;
    reaches: ReachRow[];
    reactions: Tile[];
    scores: Tile[];
    side: Side;
    templates: CommandChip[];
    toggles: CommandChip[];
    traits: TraitRow[];
    wounds: Tile[];
  };

  type Damage = {
    amount: number;
    do: "Damage";
    type: string;
    who: string;
  };

  type DamageAgainst = {
    dice: string;
    type: string;
  };

  type DamageReduction = {
    amount: number;
    bypass: string;
  };

  type DamagedCreature = {
    id: string;
    own: boolean;
    problem: string;
  };

  type DayFight = {
    name: string;
    rating: string;
  };

  type DayResults = {
    characters: CharacterDay[];
    outlooks: Outlook[];
    played: number;
  };

  type DayView = {
    fights: DayFight[];
    manners: MannerChoices;
    missing: string;
    others: Option<string>[];
  };

  type Dealt<T> = {
    batch: TrialBatch | null;
    done: boolean;
    result: T | null;
  };

  type Decline = {
    do: "Decline";
    who: string;
  };

  type DieModifier = {
    label: string;
    of: Modified;
    value: number;
  };

  type Difficulty =
    | "average"
    | "easy"
    | "epic"
    | "hard";

  type DifficultyChoice = {
    label: string;
    meaning: string;
    value: Difficulty;
  };

  type Disagreement = {
    changes: Change[];
    kept_in: string;
    key: string;
    name: string;
    other_in: string;
  };

  type Dose = {
    dice: string;
    type: string;
  };

  type Earner = {
    can_level_up: boolean;
    id: string;
    name: string;
    share: number;
    standing: string;
  };

  type EditorAbility = {
    detail: string;
    name: string;
    warning: string;
  };

  type EditorBlanks = {
    ability: Ability;
    bonus: Bonus;
    dr: DamageReduction;
    extra: ExtraDamage;
    power: Power;
    resistance: Resistance;
    spell: Spell;
    weapon: Weapon;
  };

  type EditorChoices = {
    ability_actions: ActionKind[];
    ability_kinds: AbilityKind[];
    armor: string[];
    armor_categories: string[];
    blanks: EditorBlanks;
    efforts: Effort[];
    energies: string[];
    features: FeatureChoice[];
    metamagic: Metamagic[];
    qualities: string[];
    scores: Score[];
    shield: string[];
    shield_kinds: string[];
    sizes: Size[];
    skills: string[];
    traits: WeaponTrait[];
    types: string[];
    weapons: Record<string, string[]>;
  };

  type EditorLoadout = {
    additions: EditorLoadoutChoice[];
    free: string;
    grips: EditorLoadoutChoice[];
    label: string;
    others: EditorLoadoutChoice[];
    problems: string[];
  };

  type EditorLoadoutChoice = {
    label: string;
    loadout: Loadout;
  };

  type EditorPage = {
    abilities: EditorAbility[];
    block: StatBlock;
    headline: Explained[];
    loadout: EditorLoadout;
    makes: Partial<Record<Slot, Make>>;
    missing_immunities: string[];
    modifiers: Partial<Record<Score, string>>;
    spell_warnings: string[];
    starting_spells: StartingSpells | null;
    untrained: Record<string, number>;
    weapons: EditorWeapon[];
  };

  type EditorWeapon = {
    attack: Explained;
    criticals: string;
    damage: Explained | null;
    name: string;
    remarks: string;
    size: Size;
  };

  type Effect = {
    absorbs: number | null;
    blocks: string;
    bonuses: Bonus[];
    caster_level: number;
    choice: string;
    conditions: string[];
    counter: number | null;
    dc: number;
    descriptors: string[];
    dr: DamageReduction | null;
    due: number | null;
    ends: number | null;
    ends_before: string;
    ends_on: "" | "attack" | "damage" | "source";
    escapes: Escape[];
    follows: boolean;
    form: Form | null;
    grants: string[];
    id: number;
    immunities: string[];
    in_control: boolean;
    lasts: string;
    name: string;
    next_attack: boolean;
    ongoing: Ongoing | null;
    onset: string;
    onset_unit: number;
    origin: string;
    partner: string;
    repeat: Repeat | null;
    resistance: Resistance | null;
    rounds: number | null;
    source: string;
    streak: number;
    suppresses: string;
    temporary_hp: number;
  };

  type EffectRow = {
    count: Count;
    counter: number | null;
    detail: string;
    end: EndEffect;
    left: string;
    name: string;
  };

  type Effort =
    | "light"
    | "one-handed"
    | "two-handed";

  type EncounterFight = {
    id: string;
    stage: string;
  };

  type EncounterGroup = {
    count: number;
    detail: string;
    hidden: boolean;
    name: string;
    names: string;
    side: Side;
    templates: Template[];
    waiting: boolean;
  };

  type EncounterRow = {
    damaged?: boolean;
    detail: string;
    done: boolean;
    id: string;
    name: string;
  };

  type EncounterView = {
    fights: EncounterFight[];
    groups: EncounterGroup[];
    name: string;
    notes: string;
    templates: Option<Template>[];
    treasure: HoardView;
  };

  type EndEffect = {
    do: "EndEffect";
    effect: number;
    who: string;
  };

  type EndFight = {
    do: "EndFight";
  };

  type EntryView = {
    correctable: boolean;
    number: number;
    sums: Sum[];
    text: string;
    tone: Tone;
    topic: Topic;
    waiting: boolean;
  };

  type Equip = {
    do: "Equip";
    extra_attacks: number | null;
    loadout: Loadout;
    who: string;
  };

  type Escape = {
    check: string;
    dc: number;
    full_round: boolean;
    harder: number;
  };

  type Everyone = {
    targets: TargetRow[];
  };

  type ExperienceView = {
    awarded: string[];
    command: Award;
    earners: Earner[];
    total: number;
  };

  type Explained = {
    label: string;
    lines: Line[];
    text: string;
  };

  type ExtraAttacks = {
    detail: string;
    most: number;
    value: number;
  };

  type ExtraDamage = {
    against: string;
    dice: string;
    on_critical: boolean;
    type: string;
  };

  type Fact = {
    label: string;
    text: string;
  };

  type FeatureChoice = {
    choice: string;
    figures: Figure[];
    id: string;
    idle: boolean;
    name: string;
    summary: string;
  };

  type FeaturePool = {
    left: number;
    regain: Override | null;
    shared: string;
    spend: Override | null;
    total: number;
  };

  type FeatureRow = {
    figures: string;
    name: string;
    pool: FeaturePool | null;
    switch: Toggle | null;
    text: string;
  };

  type FieldLimits = {
    longest_text: number;
    ranges: Record<string, number[]>;
  };

  type FightLink = {
    id: string;
    name: string;
  };

  type FightRow = {
    damaged?: boolean;
    detail: string;
    ended: boolean;
    id: string;
    kind: Kind;
    made: number;
    name: string;
    route: string;
    stage: string;
  };

  type FightView = {
    active: string;
    can_redo: boolean;
    can_undo: boolean;
    latest: LatestResult[];
    moment: string;
    name: string;
    notes: string;
    order: OrderRow[];
    party: PartyHere | null;
    past: boolean;
    phase: "camp" | "ended" | "running" | "setup";
    prompt: PromptView | null;
    setup: SetupView | null;
    stage: string;
    turn: TurnView | null;
  };

  type Figure =
    | "amount"
    | "dc"
    | "dice"
    | "duration"
    | "power"
    | "recharge"
    | "size"
    | "uses";

  type FigureRow = {
    label: string;
    values: string[];
  };

  type FigureTable = {
    columns: string[];
    rows: FigureRow[];
    title: string;
  };

  type Finds = {
    items: ItemRow[];
    level: number;
  };

  type ForecastChoices = {
    leftOut: string[];
    manners: MannerChoices;
    name: string;
    room: number;
    settings: string[];
    tactics: string[];
    troops: TroopChoice[];
  };

  type ForecastLength = {
    chart: Chart;
    title: string;
  };

  type ForecastResults = {
    averages: FigureTable;
    characters: FigureTable[];
    outlooks: Outlook[];
    played: number;
    rounds: ForecastLength[];
    used: string[];
    warnings: string[];
  };

  type Form = {
    size: Size;
    speed: number;
    weapons: Weapon[];
  };

  type GearOffer = {
    item: string;
    name: string;
    summary: string;
  };

  type GearPage = {
    caution: string;
    offers: GearOffer[];
    properties: string[];
    weapons: MagicWeapon[];
    worn: WornRow[];
  };

  type Grip = {
    name: string;
    two_hands: boolean;
    use: "free hand" | "item" | "shield" | "weapon";
  };

  type GripRow = {
    as_primary: Loadout | null;
    detail: string;
    label: string;
    two_hands?: LoadoutChange;
    without: Loadout;
  };

  type Group = {
    count: number;
    hidden: boolean;
    sheet: Sheet;
    side: Side;
    templates: Template[];
    waiting: boolean;
  };

  type GroupAttack = {
    alike: boolean;
    do: "GroupAttack";
    targets: string[];
    who: string;
  };

  type Guard = {
    do: "Guard";
    who: string;
  };

  type Habit =
    | "always"
    | "ask"
    | "never";

  type HabitRow = {
    key: "guards" | "parries";
    label: string;
    value: Habit;
  };

  type Hand = {
    all_coins: boolean;
    coins: number;
    do: "Hand";
    everything: boolean;
    giver: string;
    item: Item | null;
    takers: string[];
  };

  type Heal = {
    amount: number;
    do: "Heal";
    magical: boolean;
    who: string;
  };

  type HealthView = {
    damage: Damage;
    damage_types: Option<string>[];
    heal: Heal;
    name: string;
    pools: Pools;
    protection: string;
    side: Side;
  };

  type Heard = {
    fight: string;
    objection: string;
    said: string;
  };

  type HitDie = {
    rolled: number;
    sides: number;
    title: string;
    usual: number;
  };

  type HoardView = {
    gold: number;
    items: ItemRow[];
  };

  type HomeView = {
    campaign: string;
    encounters: EncounterRow[];
    ended: FightRow[];
    fights: FightRow[];
    more: number;
    received: FightRow[];
  };

  type ImportBatch = {
    done: number;
    rows: ImportRow[];
  };

  type ImportGuess = {
    chosen: string;
    key: string;
    options: string[];
    reason: string;
  };

  type ImportKept = {
    added: number;
  };

  type ImportLack = {
    answer: string;
    key: string;
    label: string;
    problem: string;
  };

  type ImportLeftovers = {
    passed_over: string[];
    problems: string[];
  };

  type ImportRow = {
    guesses: number;
    headline: string;
    index: number;
    name: string;
    ready: boolean;
  };

  type ImportSearch = {
    found: number;
    searching: boolean;
    share: number;
    wants_more: boolean;
  };

  type ImportShown = {
    doubts: string[];
    facts: Fact[];
    guesses: ImportGuess[];
    lacks: ImportLack[];
    name: string;
    notes: string[];
    numbers: ComparedNumber[];
    routines: ComparedRoutine[];
    row: ImportRow;
    text: string;
    trouble: string;
    unnamed: boolean;
    unused: string[];
  };

  type Item = {
    ability: Ability | null;
    armor: Armor | null;
    count: number;
    name: string;
    shield: Shield | null;
    size: Size;
    teaches: Spell | null;
    weapons: Weapon[];
  };

  type ItemRow = {
    detail: string;
    item: Item;
    title: string;
  };

  type Join = {
    count: number;
    do: "Join";
    hidden: boolean;
    initiative: number | null;
    member: boolean;
    sheet: Sheet;
    side: Side;
    waiting: boolean;
  };

  type JournalEntry = {
    clock: string;
    id: string;
    kind: "fight" | "gains" | "note";
    lines: string[];
    made: number;
    text: string;
    title: string;
  };

  type JournalView = {
    entries: JournalEntry[];
    more: number;
    others: FightRow[];
  };

  type Kind =
    | "card"
    | "copy"
    | "own"
    | "sample"
    | "table";

  type Ladder = {
    extras: string;
    margins: number[];
    weapons: LadderRung[];
  };

  type LadderRung = {
    bonuses: string;
    damage: string[];
    detail: string;
    name: string;
  };

  type LatestResult = {
    text: string;
    tone: Tone;
  };

  type Learn = {
    do: "Learn";
    spell: Spell;
    who: string;
  };

  type Leftover = {
    broker: Broker;
    key: string;
    reason: string;
  };

  type LevelUp = {
    calling: string;
    changes: Change[];
    classes: string[];
    command: Revise;
    die: HitDie;
    other_classes: string[];
    picks: PickRow[];
    skills: BuildSkills;
    title: string;
    warnings: string[];
  };

  type LibraryAdded = {
    added: number;
    ids: string[];
  };

  type LibraryCreature = {
    block: StatBlock;
    id: string;
    own: boolean;
    sheet: Sheet;
  };

  type LibraryDeleted = {
    deleted: number;
  };

  type LibraryFound = {
    count: number;
    more: number;
    problem: string;
    rows: LibraryRow[];
  };

  type LibraryRestored = {
    restored: number;
  };

  type LibraryRow = {
    detail: string;
    id: string;
    name: string;
    new: boolean;
    own: boolean;
  };

  type LibrarySaved = {
    id: string;
  };

  type LibraryShelves = {
    crs: string[];
    deleted: number;
    own: number;
    types: string[];
  };

  type Line = {
    amount: number;
    label: string;
    suppressed: boolean;
    total: boolean;
  };

  type LineChange = {
    gone: boolean;
    text: string;
  };

  type LiveSeatRow = {
    key: string;
    name: string;
  };

  type LiveView = {
    brokers: Broker[];
    following: string;
    leftovers: Leftover[];
    on: boolean;
    seats: LiveSeatRow[];
    unseated: Option<string>[];
  };

  type Loadout = {
    flurry: boolean;
    grips: Grip[];
    lead_special: string;
    printed: PrintedAttack[];
    specials: string[] | null;
    unarmed_rows: number[];
  };

  type LoadoutBuilder = {
    additions: LoadoutChange[];
    attacks: string;
    defense: number;
    free: number;
    grips: GripRow[];
    label: string;
    lead: string;
    leads: Option<string>[];
    modes: string;
    odds: string;
    problems: string[];
    rows: BuiltSwing[];
    specials: LoadoutChange[];
    total: number;
  };

  type LoadoutChange = {
    label: string;
    loadout: Loadout;
    on?: boolean;
  };

  type LoadoutList = {
    current: Equip;
    extra_attacks: ExtraAttacks | null;
    modes: string;
    name: string;
    offers: LoadoutOffer[];
    start: Equip;
  };

  type LoadoutOffer = {
    attacks: string;
    command: Equip;
    current: boolean;
    defense: number;
    label: string;
    odds: string;
    problems: string[];
  };

  type LogView = {
    entries: EntryView[];
    more: boolean;
  };

  type MagicWeapon = {
    enhancement: number;
    index: number;
    name: string;
    properties: string[];
  };

  type Make =
    | "masterwork"
    | "mithral"
    | "ordinary";

  type Maneuver = {
    do: "Maneuver";
    instead: boolean;
    kind: ManeuverKind;
    target: string;
    who: string;
  };

  type ManeuverKind =
    | "bull rush"
    | "demoralize"
    | "disarm"
    | "escape"
    | "feint"
    | "grapple"
    | "overrun"
    | "pin"
    | "sunder"
    | "trip";

  type MannerChoices = {
    reinforced: boolean;
    skills: Partial<Record<Skill, string>>;
    unbegun: boolean;
  };

  type Mark = {
    do: "Mark";
    group: boolean;
    mark: "dead" | "flat-footed" | "fled" | "hidden" | "stable" | "surprised" | "waiting";
    on: boolean;
    who: string;
  };

  type Member = {
    effects: string[];
    id: string;
    levels: boolean;
    name: string;
    pools: Pools;
    status: string;
  };

  type Metamagic =
    | "empowered"
    | "enlarged"
    | "extended"
    | "maximized"
    | "quickened"
    | "silent"
    | "still"
    | "widened";

  type MisfitView = {
    key: string;
    reason: string;
    rulings: Option<Ruling>[];
    told: string;
  };

  type Modified =
    | "damage"
    | "defense"
    | "roll";

  type Modify = {
    amount: number;
    do: "Modify";
    of: Modified;
  };

  type NewCampaign = {
    campaign: string;
  };

  type NewEncounter = {
    encounter: string;
  };

  type NewFight = {
    fight: string;
  };

  type NextTurn = {
    do: "NextTurn";
    hold: "delay" | "ready" | null;
  };

  type NoForecast = {
    missing: string;
    name: string;
  };

  type Note = {
    clock: number;
    made: number;
    text: string;
  };

  type OddsFigure = {
    label: string;
    values: string[];
  };

  type OddsProblem = {
    attack: string;
    attacks: Option<string>[];
    name: string;
    problem: string;
    suppositions: Supposition[];
    target: string;
    targets: Option<string>[];
  };

  type OddsResults = {
    attack: string;
    attacks: Option<string>[];
    charts: Chart[];
    columns: string[];
    defense: Explained;
    figures: OddsFigure[];
    hp: string;
    leftOut: string[];
    name: string;
    parry: string;
    shots: ShotOdds[];
    suppositions: Supposition[];
    target: string;
    targets: Option<string>[];
  };

  type OddsTargets = {
    name: string;
    targets: Option<string>[];
  };

  type Ongoing = {
    also: Dose[];
    dice: string;
    type: string;
  };

  type OpenGuess = {
    chosen: string;
    key: string;
    options: string[];
    reason: string;
  };

  type Option<T> = {
    label: string;
    value: T;
  };

  type OrderRow = {
    attack?: Attack | Retarget;
    defense: number;
    down: boolean;
    dr: number;
    gone: boolean;
    hp: number;
    id: string;
    initiative: number | null;
    maximum: number;
    name: string;
    normal: number;
    reactions: [number, number];
    reserve: number;
    side: Side;
    state: string;
    tags: string;
  };

  type Outlook = {
    high: number;
    interval: string;
    label: string;
    low: number;
    rating: string;
    reason: string;
    share: number;
    tone: VerdictTone | null;
    unplayed: string[];
    verdict: string;
    wins: string;
  };

  type Override = {
    do: "Override";
    number: string;
    value: number;
    who: string;
  };

  type ParryOnOffer = {
    label: string;
    needs: string;
  };

  type PartyHere = {
    bench: CommandChip[];
    members: string[];
  };

  type PassTime = {
    do: "PassTime";
    rounds: number;
  };

  type PickOption = {
    label: string;
    objection: string;
    summary: string;
    value: string;
  };

  type PickRow = {
    choice: string;
    few: PickOption[];
    label: string;
    place: number;
    title: string;
    typed: boolean;
    value: string;
    warning: string;
  };

  type Piece = {
    detail: string;
    learners: CommandChip[];
    rest: CommandChip[];
    takers: CommandChip[];
    title: string;
  };

  type Pile = {
    coin_takers: CommandChip[];
    coins: string;
    pieces: Piece[];
    place: string;
    sweep: Hand | null;
    title: string;
  };

  type Pips = {
    left: number;
    total: number;
  };

  type PlaceInOrder = {
    moves: CommandChip[];
    numbers: Tile[];
  };

  type PlayedBatch = {
    case: string;
    first: number;
    tallies: unknown[];
  };

  type Pools = {
    hp: number;
    maximum: number;
    normal: number;
    reserve: number;
    temporary: number;
  };

  type Post = {
    brokers: Broker[];
    leftovers: Leftover[];
    seats: SeatPost[];
    wanted: boolean;
  };

  type Power = {
    affects: string[];
    aim: "allies" | "area" | "one" | "self";
    at_random: boolean;
    attack_bonus: number | null;
    cmb: number | null;
    damage: string;
    damage_against: DamageAgainst[];
    damage_type: string;
    dc: number;
    delivery: "direct" | "melee touch" | "ranged touch" | "strike" | "touch";
    descriptors: string[];
    dispels: number;
    effect: Effect | null;
    ends: string[];
    feeds: number;
    first_save: Save | null;
    foe_effect: Effect | null;
    halved_unless: string;
    healing: string;
    hit_dice_pool: string;
    largest: Size | null;
    mends: string;
    merciful: boolean;
    more_damage: Dose[];
    more_effects: Effect[];
    most_hit_dice: number | null;
    on_save: "full" | "half" | "negates";
    on_user: Effect | null;
    once: boolean;
    origin: string;
    remark: string;
    resistible: boolean;
    save: Save | null;
    saved_damage: string;
    saved_effect: Effect | null;
    shots: number;
    spares: string[];
    strength: string;
    summons: Summons | null;
    temporary_hp: string;
    tiers: Tier[];
    tiers_by: "hit dice" | "hit points";
  };

  type PowerList = {
    abilities: PowerOffer[];
    abilities_first: boolean;
    name: string;
    spells: PowerOffer[];
    standing: string;
    timing: string;
    warns: boolean;
  };

  type PowerOffer = {
    about: string;
    after: string[];
    at_once: boolean;
    command: Cast | Use;
    detail: string;
    price: string;
    title: string;
    warnings: string[];
  };

  type PowerRow = {
    detail: string;
    name: string;
    text?: string;
  };

  type Preview = {
    brief?: boolean;
    changes: Change[];
    kind: string;
    made: number;
    note: string;
    notes?: string;
    offers: PreviewOffer[];
    rows: PreviewRow[];
    stage?: string;
    title: string;
    warning: string;
  };

  type PreviewOffer = {
    key: string;
    label: string;
  };

  type PreviewRow = {
    detail: string;
    name: string;
    side: RowLook;
    value: string;
  };

  type Printed = {
    abilities: PrintedAbility[];
    melee: string;
    numbers: Record<string, number | null>;
    ranged: string;
  };

  type PrintedAbility = {
    category: Category;
    in_numbers: boolean;
    keys: string[];
    name: string;
  };

  type PrintedAttack = {
    adjustments: number[];
    damage_adjustment: number;
    weapon: string;
  };

  type PromptOption = {
    best: boolean;
    detail: string;
    key: string;
    label: string;
    left: number;
    needs: number | null;
    odds: string;
    totals: Totals;
  };

  type PromptView = {
    chips?: CommandChip[];
    decline: string;
    detail: string;
    ends_turn?: boolean;
    key: string;
    kind: "amount" | "attack" | "check" | "opportunity" | "reaction" | "target";
    least?: number;
    miss?: RuleMiss;
    modifier?: number;
    most?: number;
    needs: number | null;
    options?: PromptOption[];
    remark?: string;
    roll_all: boolean;
    rows?: SwingRow[];
    sums?: SumView[];
    target?: string;
    text?: string;
    title: string;
    topic: Topic;
    totals: Totals;
  };

  type PublicLine = {
    text: string;
    tone: Tone;
  };

  type Reach = {
    ability: string;
    do: "Reach";
    target: string;
    who: string;
    within: boolean;
  };

  type ReachRow = {
    chips: CommandChip[];
    title: string;
  };

  type ReadyMadeHero = {
    calling: string;
    id: string;
  };

  type ReadyMadeLevel = {
    heroes: ReadyMadeHero[];
    level: number;
  };

  type Receipt = {
    error: string;
    id: string;
    number: number;
    unsure: boolean;
  };

  type Recovering = {
    changes: string[];
    dead: boolean;
    id: string;
    name: string;
    spends: number;
  };

  type RecoveryPreview = {
    confirm: string;
    explanation: string;
    icon: string;
    members: Recovering[];
    remedies: CommandChip[];
    units: Option<number>[];
    warnings: string[];
  };

  type Rejoin = {
    do: "Rejoin";
    who: string;
  };

  type Remainder = {
    hp: number;
    label: string;
    reserve: number;
    spent: number;
  };

  type Remove = {
    do: "Remove";
    who: string;
  };

  type Reorder = {
    do: "Reorder";
    places: number;
    who: string;
  };

  type Repeat = {
    cure: number;
    dc: number;
    every: number;
    save: Save;
    takes_turn: boolean;
  };

  type Replaced =
    | "attack"
    | "free"
    | "full attack"
    | "full-round"
    | "move"
    | "standard";

  type Resistance = {
    amount: number;
    energy: string;
  };

  type Rest = {
    awake: string[];
    do: "Rest";
    interrupted: string[];
  };

  type Retarget = {
    do: "Retarget";
    row: number | null;
    target: string;
  };

  type Revise = {
    do: "Revise";
    member: boolean;
    name: string | null;
    sheet: Sheet | null;
    side: Side | null;
    template: Template | null;
    who: string;
  };

  type RollAll = {
    do: "RollAll";
  };

  type Routine = {
    attacks: AttackRow[];
    defense: string;
    label: string;
  };

  type RowLook =
    | "campaign"
    | "foes"
    | "library"
    | "party";

  type RuleChapter = {
    pages: RuleLink[];
    title: string;
  };

  type RuleLink = {
    detail: string;
    title: string;
    topic: string;
  };

  type RuleMiss = {
    do: "RuleMiss";
  };

  type RulePage = {
    example: string;
    origin: string;
    rules: string[];
    rulings: string[];
    see: RuleLink[];
    settings: RuleSetting[];
    summary: string;
    tables: RuleTable[];
    title: string;
  };

  type RuleSetting = {
    changed: boolean;
    meaning: string;
    title: string;
  };

  type RuleTable = {
    columns: string[];
    rows: string[][];
    title: string;
  };

  type Ruling =
    | "force"
    | "skip"
    | "stop";

  type Said = {
    said: string;
  };

  type Save =
    | "fort"
    | "ref"
    | "will";

  type SavedFile = {
    name: string;
    text: string;
  };

  type Score =
    | "cha"
    | "con"
    | "dex"
    | "int"
    | "str"
    | "wis";

  type Seat = {
    active: boolean;
    conditions: string[];
    health: string;
    name: string;
    pools: Pools | null;
    side: Side;
  };

  type SeatAim = {
    allies: boolean;
    command: Cast | Use;
    grips: Option<string>[];
    helpful: boolean;
    label: string;
    most: number;
    shots: boolean;
    summary: string;
  };

  type SeatPost = {
    key: string;
    sheet: SeatSheet | null;
    view: SeatView | null;
  };

  type SeatPower = {
    about: string;
    after: string[];
    aims: SeatAim[];
    detail: string;
    price: string;
    title: string;
    warnings: string[];
  };

  type SeatQuestion = {
    chips: CommandChip[];
    detail: string;
    exits: CommandChip[];
    kind: "amount" | "attack" | "check" | "initiative" | "opportunity" | "reaction";
    least: number;
    most: number;
    retarget: Retarget | null;
    title: string;
    ways: SeatWay[];
  };

  type SeatSheet = {
    abilities: SeatPower[];
    card: Card;
    loadouts: LoadoutList | null;
    spells: SeatPower[];
    timing: string;
  };

  type SeatTurn = {
    actions: ActionList | null;
    attack: Attack | null;
    chips: CommandChip[];
    end: NextTurn | null;
    routine: string;
    unable: string;
  };

  type SeatView = {
    interruptions: CommandChip[];
    log: PublicLine[];
    moment: string;
    question: SeatQuestion | null;
    receipt: Receipt;
    table: Table;
    targets: TargetRow[];
    turn: SeatTurn | null;
    who: string;
  };

  type SeatWay = {
    command: Answer | SetInitiative;
    detail: string;
    label: string;
    needs: number | null;
  };

  type SetHabits = {
    do: "SetHabits";
    guards: Habit | null;
    parries: Habit | null;
    who: string;
  };

  type SetInitiative = {
    d20: number | null;
    do: "SetInitiative";
    total: number | null;
    who: string;
  };

  type SettingChoice = {
    label: string;
    meaning: string;
    value: number | string | null;
  };

  type SettingRow = {
    choices: SettingChoice[];
    explanation: string;
    key: string;
    question: string;
    title: string;
    topic: string;
    value: number | string | null;
  };

  type SettingsView = {
    campaign: string;
    penalty: number | null;
    settings: SettingRow[];
  };

  type SetupView = {
    has_foes: boolean;
    modifiers: Record<string, number>;
    surprise: SurpriseSwitch[];
    totals: Record<string, Totals>;
    unrolled: string[];
  };

  type ShareLink = {
    dense_qr: boolean;
    fits_qr: boolean;
    link: string | null;
    long: boolean;
    name: string;
    wordy: boolean;
  };

  type Sheet = {
    abilities: Ability[];
    alignment: string;
    armor: Armor | null;
    bab: number;
    bonuses: Bonus[];
    build: Build | null;
    caster_level: number | null;
    casting_score: Score;
    combat_mastery: number | null;
    cr: string;
    dr: DamageReduction[];
    fort: number;
    guesses: string[];
    hp: number;
    immunities: string[];
    level: number;
    loadouts: Loadout[];
    modes: number;
    name: string;
    natural_armor: number;
    notes: string[];
    printed: Printed | null;
    ref: number;
    resistances: Resistance[];
    role: "character" | "monster";
    scores: Partial<Record<Score, number>>;
    shield: Shield | null;
    size: Size;
    skills: Record<string, number>;
    speed: number;
    spell_resistance: number;
    spells: Spell[];
    subtypes: string[];
    tactics: string;
    templates: Template[];
    type: string;
    vulnerabilities: string[];
    weapons: Weapon[];
    will: number;
  };

  type Shield = {
    bonus: number;
    check_penalty: number;
    enhancement: number;
    kind: "buckler" | "heavy" | "light" | "tower";
    name: string;
  };

  type ShotOdds = {
    bonus: Explained | null;
    hit: string;
    name: string;
    needs: string;
    steps: StepOdds[];
  };

  type Side =
    | "foes"
    | "party";

  type Situate = {
    do: "Situate";
    situation: Situation;
    target: string;
    who: string;
  };

  type Situation = {
    bonus: number;
    concealment: number;
    cover: boolean;
    flanking: boolean;
    flat_footed: boolean;
    increments: number;
    into_melee: boolean;
    smite: boolean;
    smite_struck: boolean;
    sneak: boolean | null;
  };

  type Size =
    | "Colossal"
    | "Diminutive"
    | "Fine"
    | "Gargantuan"
    | "Huge"
    | "Large"
    | "Medium"
    | "Small"
    | "Tiny";

  type Sizing = {
    attacks: string;
    name: string;
    numbers: string;
    threat: string;
  };

  type Skill =
    | "fairly"
    | "poorly"
    | "well";

  type SkillRanks = {
    detail: string;
    name: string;
    ranks: number;
    warning: string;
  };

  type Slot =
    | "armor"
    | "shield";

  type Spell = {
    level: number;
    metamagic: Metamagic[];
    name: string;
    power: Power | null;
  };

  type SpellAtHand = {
    price: string;
    title: string;
  };

  type SpellFound = {
    detail: string;
    name: string;
    spell: Spell;
    text?: string;
  };

  type SpellToLearn = {
    about: string;
    command: Learn;
    detail: string;
    listed: boolean;
    price: string;
    title: string;
  };

  type SpellsFound = {
    more: number;
    spells: SpellFound[];
    unlisted: boolean;
  };

  type SpellsToLearn = {
    metamagic: Option<Metamagic>[];
    more: number;
    spells: SpellToLearn[];
  };

  type Split = {
    do: "Split";
    who: string;
    with_rest: boolean;
  };

  type SpoilsSummary = {
    experience: string;
    loot: string;
  };

  type StartingPoints = {
    classes: string[];
    highest: number;
  };

  type StartingSpells = {
    missing: number[];
    text: string;
  };

  type Stat =
    | "armor_dr"
    | "attack"
    | "cha"
    | "cmb"
    | "cmd"
    | "con"
    | "concentration"
    | "damage"
    | "defense"
    | "dex"
    | "enhancement"
    | "extra_attacks"
    | "fast_healing"
    | "flat_footed"
    | "force_armor"
    | "fort"
    | "grapple"
    | "hasted_speed"
    | "initiative"
    | "int"
    | "max_hp"
    | "melee_attack"
    | "melee_damage"
    | "miss_chance"
    | "natural_armor"
    | "penetration"
    | "ranged_attack"
    | "ranged_damage"
    | "reactions"
    | "ref"
    | "saves"
    | "shield"
    | "size"
    | "skills"
    | "speed"
    | "spell_dc"
    | "spell_resistance"
    | "str"
    | "touch"
    | "untouched_defense"
    | "will"
    | "wis";

  type StatBlock = {
    abilities: PowerRow[];
    facts: Fact[];
    guesses: string[];
    kind: string;
    name: string;
    notes: string[];
    numbers: Explained[];
    protections: Fact[];
    routines: Routine[];
    spells: PowerRow[];
    warnings: string[];
  };

  type StepIn = {
    do: "StepIn";
    who: string;
  };

  type StepOdds = {
    chance: string;
    damage: string;
    label: string;
  };

  type Study = {
    do: "Study";
    giver: string;
    item: Item;
    who: string;
  };

  type Stunt = {
    ability: string;
    buys: "attack" | "damage";
    dc: number;
    do: "Stunt";
    effect: Effect | null;
    kind: "attack" | "disrupting" | "free-form";
    multiples: number;
    on_self: boolean;
    opposed_by: string;
    replaces: Replaced;
    save: Save;
    skills: string[];
    target: string;
    who: string;
  };

  type StuntRung = {
    best: boolean;
    chance: string;
    changes: StuntTerms;
    current: boolean;
    detail: string;
    label: string;
  };

  type StuntTerms = {
    dc?: number;
    multiples?: number;
  };

  type StuntView = {
    abilities: Option<string>[];
    bargain: string;
    cost: string;
    guess: string;
    name: string;
    opposers: Option<string>[];
    replaces: Option<Replaced>[];
    rungs: StuntRung[];
    saves: Option<Save>[];
    skills: Option<string>[];
    stunt: Stunt;
    target: string | null;
    targets: Option<string>[];
  };

  type Sum = {
    lines: Line[];
    title: string;
    topic: Topic;
  };

  type SumView = {
    lines: Line[];
    title: string;
  };

  type Summons = {
    count: string;
    creature: string;
    planar: boolean;
  };

  type Supposition = {
    name: string;
    on: boolean;
  };

  type SurpriseSwitch = {
    commands: Mark[];
    label: string;
    on: boolean;
  };

  type SwingRow = {
    at: string;
    bonus: string;
    name: string;
    state: "done" | "next" | "now";
    target: string;
  };

  type Table = {
    phase: "camp" | "ended" | "running" | "setup";
    round: number;
    seats: Seat[];
  };

  type TableView = {
    made: number | null;
    phase: "camp" | "ended" | "running" | "setup";
    round: number;
    seats: Seat[];
  };

  type TargetRow = {
    detail: string;
    id: string;
    name: string;
    side: Side;
  };

  type Template =
    | "advanced"
    | "celestial"
    | "fiendish"
    | "giant"
    | "young";

  type Tier = {
    effects: Effect[];
    most: number;
    saves: boolean;
  };

  type Tile = {
    label: string;
    lines: (Aside | Line)[];
    negative: boolean;
    override: Override | SetInitiative | null;
    roll: Check | null;
    text: string;
  };

  type Toggle = {
    do: "Toggle";
    feature: string;
    on: boolean;
    who: string;
  };

  type Tone =
    | "alarm"
    | "heal"
    | "hit"
    | "miss"
    | "override"
    | "plain"
    | "turn";

  type Topic =
    | "abilities"
    | "ability-damage"
    | "actions"
    | "aid"
    | "armor"
    | "attack-rolls"
    | "attacks-of-opportunity"
    | "combat-modes"
    | "conditions"
    | "converting"
    | "critical-hits"
    | "damage-reduction"
    | "defense"
    | "dying"
    | "effects"
    | "energy"
    | "finesse"
    | "five-foot-steps"
    | "flat-footed"
    | "full-attack"
    | "guard"
    | "healing"
    | "initiative"
    | "maneuvers"
    | "miss-chance"
    | "natural-weapons"
    | "overrides"
    | "parry"
    | "reactions"
    | "reserve"
    | "rest"
    | "saves"
    | "shields"
    | "situations"
    | "special-modes"
    | "spell-cost"
    | "spells"
    | "static-damage"
    | "stunts"
    | "threat-bonus"
    | "toggles"
    | "two-weapon-fighting"
    | "unarmed-strikes";

  type Totals = {
    least: number;
    most: number;
    needs: number | null;
    side: Side;
    threat: string;
    threat_from: number | null;
  };

  type Track =
    | "fast"
    | "medium"
    | "slow";

  type TraitRow = {
    ability: string;
    label: string;
    read: string;
    text: string;
  };

  type TrialBatch = {
    case: string;
    first: number;
    text: string;
    trials: number;
  };

  type Trick = {
    hint: string;
    offer: PowerOffer;
    ready: boolean;
  };

  type Troop = {
    age: Age;
    count: number;
    name: string;
  };

  type TroopChoice = {
    ages: Option<Age>[];
    troop: Troop;
  };

  type TroubleView = {
    detail: string;
    message: string;
    newer: boolean;
    offer: string;
  };

  type TunedVersion = {
    outlook: Outlook;
    remark: string;
    risks: FigureRow[];
    whatIf: WhatIf | null;
  };

  type TuningResults = {
    progress: number;
    status: string;
    versions: TunedVersion[];
  };

  type TurnView = {
    attack: Attack | null;
    chips: CommandChip[];
    decided: boolean;
    move: Act;
    name: string;
    reminders: string[];
    routine: string;
    spells: SpellAtHand[];
    spent: string;
    tactics: string;
    together: string;
    tricks: Trick[];
  };

  type Undone = {
    said: string;
    steps: number;
  };

  type Use = {
    ability: string;
    choice: string;
    do: "Use";
    give_up: string;
    power: Power | null;
    targets: string[];
    who: string;
  };

  type VerdictTone =
    | "bad"
    | "good"
    | "warn";

  type Vocabulary = {
    blank: Blanks;
    bonus_types: Option<BonusType>[];
    conditions: ConditionOption[];
    damage_types: Option<string>[];
    descriptors: string[];
    energies: Option<string>[];
    ongoing_types: Option<string>[];
    saves: (Option<Save | null>)[];
    stats: Option<Stat>[];
    units: Option<number>[];
  };

  type Volley = {
    command: GroupAttack;
    routine: string;
    targets: TargetRow[];
    title: string;
    unlike: string;
  };

  type Weapon = {
    attack_bonus: number;
    base: string;
    count: number;
    damage_bonus: number;
    dice: string;
    effort: Effort;
    enhancement: number;
    extras: ExtraDamage[];
    kind: "manufactured" | "natural" | "special";
    multiplier: number;
    name: string;
    qualities: string[];
    range_increment: number;
    ranged: boolean;
    riders: string[];
    second_end: string;
    strength_cap: number | null;
    strength_halves: number | null;
    threat_from: number;
    traits: WeaponTrait[];
    wrong_size: number;
  };

  type WeaponTrait =
    | "bane"
    | "brace"
    | "bypasses any dr"
    | "crossbow"
    | "fixed threat"
    | "handless"
    | "ignores armor"
    | "keen"
    | "lance"
    | "massive"
    | "masterwork"
    | "no roll"
    | "nonlethal"
    | "rapier"
    | "reach"
    | "speed"
    | "touch";

  type WhatIf = {
    settings: string[];
    troops: Troop[];
  };

  type When =
    | ""
    | "action"
    | "descriptor"
    | "foe"
    | "grip"
    | "maneuver"
    | "situation"
    | "skill"
    | "spell"
    | "weapon";

  type WornRow = {
    amount: number;
    amounts: number[];
    choice: string;
    choices: string[];
    index: number;
    item: string;
    name: string;
    summary: string;
    warning: string;
  };

  namespace In {
    type Ability = {
      action?: In.ActionKind | null;
      amount?: number;
      basis?: In.Basis | null;
      caster_level?: number;
      choice?: string;
      dc?: number;
      dice?: string;
      feature?: string;
      kind?: In.AbilityKind | null;
      name?: string;
      power?: In.Power | null;
      read?: boolean;
      recharge?: string;
      size?: In.Size | null;
      text?: string;
      uses?: number | null;
    };

    type AbilityKind =
      | "extraordinary"
      | "feat"
      | "granted"
      | "potion"
      | "scroll"
      | "spell-like"
      | "supernatural"
      | "wand"
      | "worn";

    type Act = {
      action: In.Action;
      do: "Act";
      name?: string;
      target?: string;
      who: string;
    };

    type Action =
      | "first aid"
      | "free action"
      | "free step"
      | "full-round action"
      | "immediate action"
      | "load"
      | "move action"
      | "move step"
      | "move"
      | "run"
      | "stand"
      | "standard action"
      | "total defense"
      | "withdraw";

    type ActionKind =
      | "free"
      | "full"
      | "immediate"
      | "move"
      | "passive"
      | "standard";

    type AddEffect = {
      do: "AddEffect";
      effect: In.Effect;
      targets: string[];
    };

    type Advancement =
      | "fast"
      | "medium"
      | "milestones"
      | "slow";

    type Age =
      | ""
      | "advanced"
      | "young";

    type Aid = {
      do: "Aid";
      target: string;
      who: string;
    };

    type Answer = {
      choice?: string;
      difference?: number;
      do: "Answer";
      roll?: number | null;
      total?: number | null;
    };

    type Armor = {
      category?: "heavy" | "light" | "medium";
      check_penalty?: number;
      dr: number;
      enhancement?: number;
      mithral?: boolean;
      name: string;
    };

    type AskReactions = {
      do: "AskReactions";
    };

    type Attack = {
      action?: In.AttackAction;
      do: "Attack";
      target: string;
      using?: string;
      weapon?: string;
      who: string;
    };

    type AttackAction =
      | "brace"
      | "charge"
      | "coup de grace"
      | "full"
      | "opportunity"
      | "single"
      | "special";

    type Award = {
      do: "Award";
      shares: Record<string, number>;
      track?: In.Track;
    };

    type Basis = {
      dc?: number;
      score?: In.Score | null;
      strength?: number;
    };

    type Begin = {
      do: "Begin";
    };

    type Bonus = {
      amount: number;
      cases?: string[];
      source?: string;
      stat: In.Stat;
      type?: In.BonusType;
      when?: In.When;
    };

    type BonusType =
      | "alchemical"
      | "circumstance"
      | "competence"
      | "deflection"
      | "dodge"
      | "enhancement"
      | "inherent"
      | "insight"
      | "luck"
      | "morale"
      | "profane"
      | "racial"
      | "resistance"
      | "sacred"
      | "shield"
      | "size"
      | "untyped";

    type BreakFree = {
      check: string;
      do: "BreakFree";
      effect: number;
      who: string;
    };

    type Build = {
      levels: string[];
      picks?: Record<string, string[]>;
      race: string;
      ranks?: Record<string, number>;
      rolls?: number[];
      scores: Partial<Record<In.Score, number>>;
    };

    type CalledAttack = {
      damage?: number;
      extra?: number;
      flat_footed?: boolean;
      natural_20?: boolean;
      qualities?: string[];
      ranged?: boolean;
      total?: number | null;
      touch?: boolean;
    };

    type Cast = {
      choice?: string;
      do: "Cast";
      give_up?: string;
      power?: In.Power | null;
      spell: In.Spell;
      targets?: string[];
      who: string;
    };

    type CatchBreath = {
      do: "CatchBreath";
      spend?: Record<string, number>;
    };

    type Category =
      | "aura"
      | "defense"
      | "feat"
      | "item"
      | "quality"
      | "special attack"
      | "spell"
      | "spell-like";

    type Check = {
      dc?: number | null;
      do: "Check";
      group?: boolean;
      name: string;
      who: string;
    };

    type Command =
      | In.Act
      | In.AddEffect
      | In.Aid
      | In.Answer
      | In.AskReactions
      | In.Attack
      | In.Award
      | In.Begin
      | In.BreakFree
      | In.Cast
      | In.CatchBreath
      | In.Check
      | In.Count
      | In.Damage
      | In.Decline
      | In.EndEffect
      | In.EndFight
      | In.Equip
      | In.GroupAttack
      | In.Guard
      | In.Hand
      | In.Heal
      | In.Join
      | In.Learn
      | In.Maneuver
      | In.Mark
      | In.Modify
      | In.NextTurn
      | In.Override
      | In.PassTime
      | In.Reach
      | In.Rejoin
      | In.Remove
      | In.Reorder
      | In.Rest
      | In.Retarget
      | In.Revise
      | In.RollAll
      | In.RuleMiss
      | In.SetHabits
      | In.SetInitiative
      | In.Situate
      | In.Split
      | In.StepIn
      | In.Study
      | In.Stunt
      | In.Toggle
      | In.Use;

    type Correction = {
      answers?: In.Command[];
      ask_again?: "" | "opportunity" | "reaction";
      dice?: In.DieChange[];
      entry: number;
      rulings?: Record<string, In.Ruling>;
      target?: string;
    };

    type Count = {
      by: number;
      do: "Count";
      effect: number;
      who: string;
    };

    type Damage = {
      amount: number;
      do: "Damage";
      type?: string;
      who: string;
    };

    type DamageAgainst = {
      dice: string;
      type: string;
    };

    type DamageReduction = {
      amount: number;
      bypass?: string;
    };

    type Dealing = {
      played: In.PlayedBatch | null;
      run: string;
      wants_batch: boolean;
      wants_result: boolean;
    };

    type Decline = {
      do: "Decline";
      who?: string;
    };

    type DieChange = {
      modifiers?: Partial<Record<In.Modified, number>>;
      move: number;
      roll?: number | null;
      total?: number | null;
    };

    type Difficulty =
      | "average"
      | "easy"
      | "epic"
      | "hard";

    type Dose = {
      dice: string;
      type: string;
    };

    type Effect = {
      absorbs?: number | null;
      blocks?: string;
      bonuses?: In.Bonus[];
      caster_level?: number;
      choice?: string;
      conditions?: string[];
      counter?: number | null;
      dc?: number;
      descriptors?: string[];
      dr?: In.DamageReduction | null;
      due?: number | null;
      ends?: number | null;
      ends_before?: string;
      ends_on?: "" | "attack" | "damage" | "source";
      escapes?: In.Escape[];
      follows?: boolean;
      form?: In.Form | null;
      grants?: string[];
      id?: number;
      immunities?: string[];
      in_control?: boolean;
      lasts?: string;
      name: string;
      next_attack?: boolean;
      ongoing?: In.Ongoing | null;
      onset?: string;
      onset_unit?: number;
      origin?: string;
      partner?: string;
      repeat?: In.Repeat | null;
      resistance?: In.Resistance | null;
      rounds?: number | null;
      source?: string;
      streak?: number;
      suppresses?: string;
      temporary_hp?: number;
    };

    type Effort =
      | "light"
      | "one-handed"
      | "two-handed";

    type EndEffect = {
      do: "EndEffect";
      effect: number;
      who: string;
    };

    type EndFight = {
      do: "EndFight";
    };

    type Equip = {
      do: "Equip";
      extra_attacks?: number | null;
      loadout: In.Loadout;
      who: string;
    };

    type Escape = {
      check: string;
      dc?: number;
      full_round?: boolean;
      harder?: number;
    };

    type ExtraDamage = {
      against?: string;
      dice: string;
      on_critical?: boolean;
      type: string;
    };

    type Form = {
      size: In.Size;
      speed: number;
      weapons: In.Weapon[];
    };

    type Grip = {
      name?: string;
      two_hands?: boolean;
      use: "free hand" | "item" | "shield" | "weapon";
    };

    type Group = {
      count?: number;
      hidden?: boolean;
      sheet: In.Sheet;
      side?: In.Side;
      templates?: In.Template[];
      waiting?: boolean;
    };

    type GroupAttack = {
      alike?: boolean;
      do: "GroupAttack";
      targets: string[];
      who: string;
    };

    type GroupChanges = {
      count?: number;
      hidden?: boolean;
      sheet?: In.Sheet;
      side?: In.Side;
      templates?: In.Template[];
      waiting?: boolean;
    };

    type Guard = {
      do: "Guard";
      who: string;
    };

    type Habit =
      | "always"
      | "ask"
      | "never";

    type Hand = {
      all_coins?: boolean;
      coins?: number;
      do: "Hand";
      everything?: boolean;
      giver: string;
      item?: In.Item | null;
      takers: string[];
    };

    type Heal = {
      amount: number;
      do: "Heal";
      magical?: boolean;
      who: string;
    };

    type Item = {
      ability?: In.Ability | null;
      armor?: In.Armor | null;
      count?: number;
      name: string;
      shield?: In.Shield | null;
      size?: In.Size;
      teaches?: In.Spell | null;
      weapons?: In.Weapon[];
    };

    type Join = {
      count?: number;
      do: "Join";
      hidden?: boolean;
      initiative?: number | null;
      member?: boolean;
      sheet: In.Sheet;
      side?: In.Side;
      waiting?: boolean;
    };

    type Learn = {
      do: "Learn";
      spell: In.Spell;
      who: string;
    };

    type Loadout = {
      flurry?: boolean;
      grips?: In.Grip[];
      lead_special?: string;
      printed?: In.PrintedAttack[];
      specials?: string[] | null;
      unarmed_rows?: number[];
    };

    type Make =
      | "masterwork"
      | "mithral"
      | "ordinary";

    type Maneuver = {
      do: "Maneuver";
      instead?: boolean;
      kind: In.ManeuverKind;
      target: string;
      who: string;
    };

    type ManeuverKind =
      | "bull rush"
      | "demoralize"
      | "disarm"
      | "escape"
      | "feint"
      | "grapple"
      | "overrun"
      | "pin"
      | "sunder"
      | "trip";

    type Manner = {
      arrival?: number;
      foes?: In.Skill;
      party?: In.Skill;
      prepared?: In.Side[];
    };

    type Mark = {
      do: "Mark";
      group?: boolean;
      mark: "dead" | "flat-footed" | "fled" | "hidden" | "stable" | "surprised" | "waiting";
      on?: boolean;
      who: string;
    };

    type Metamagic =
      | "empowered"
      | "enlarged"
      | "extended"
      | "maximized"
      | "quickened"
      | "silent"
      | "still"
      | "widened";

    type Modified =
      | "damage"
      | "defense"
      | "roll";

    type Modify = {
      amount: number;
      do: "Modify";
      of?: In.Modified;
    };

    type NextTurn = {
      do: "NextTurn";
      hold?: "delay" | "ready" | null;
    };

    type Note = {
      clock?: number;
      made?: number;
      text: string;
    };

    type Ongoing = {
      also?: In.Dose[];
      dice: string;
      type?: string;
    };

    type Override = {
      do: "Override";
      number: string;
      value: number;
      who: string;
    };

    type PassTime = {
      do: "PassTime";
      rounds: number;
    };

    type PlayedBatch = {
      case: string;
      first: number;
      tallies: unknown[];
    };

    type Power = {
      affects?: string[];
      aim?: "allies" | "area" | "one" | "self";
      at_random?: boolean;
      attack_bonus?: number | null;
      cmb?: number | null;
      damage?: string;
      damage_against?: In.DamageAgainst[];
      damage_type?: string;
      dc?: number;
      delivery?: "direct" | "melee touch" | "ranged touch" | "strike" | "touch";
      descriptors?: string[];
      dispels?: number;
      effect?: In.Effect | null;
      ends?: string[];
      feeds?: number;
      first_save?: In.Save | null;
      foe_effect?: In.Effect | null;
      halved_unless?: string;
      healing?: string;
      hit_dice_pool?: string;
      largest?: In.Size | null;
      mends?: string;
      merciful?: boolean;
      more_damage?: In.Dose[];
      more_effects?: In.Effect[];
      most_hit_dice?: number | null;
      on_save?: "full" | "half" | "negates";
      on_user?: In.Effect | null;
      once?: boolean;
      origin?: string;
      remark?: string;
      resistible?: boolean;
      save?: In.Save | null;
      saved_damage?: string;
      saved_effect?: In.Effect | null;
      shots?: number;
      spares?: string[];
      strength?: string;
      summons?: In.Summons | null;
      temporary_hp?: string;
      tiers?: In.Tier[];
      tiers_by?: "hit dice" | "hit points";
    };

    type Printed = {
      abilities?: In.PrintedAbility[];
      melee?: string;
      numbers?: Record<string, number | null>;
      ranged?: string;
    };

    type PrintedAbility = {
      category: In.Category;
      in_numbers?: boolean;
      keys?: string[];
      name: string;
    };

    type PrintedAttack = {
      adjustments?: number[];
      damage_adjustment?: number;
      weapon: string;
    };

    type QuickForm = {
      attack?: number | null;
      bab?: number | null;
      damage?: string;
      defense?: number | null;
      dr?: number | null;
      fort?: number | null;
      hp?: number | null;
      initiative?: number | null;
      level?: number | null;
      name?: string;
      ref?: number | null;
      role?: "character" | "monster";
      weapon?: string;
      will?: number | null;
    };

    type Reach = {
      ability: string;
      do: "Reach";
      target: string;
      who: string;
      within: boolean;
    };

    type Recovery =
      | In.CatchBreath
      | In.PassTime
      | In.Rest;

    type Rejoin = {
      do: "Rejoin";
      who: string;
    };

    type Remove = {
      do: "Remove";
      who: string;
    };

    type Reorder = {
      do: "Reorder";
      places: number;
      who: string;
    };

    type Repeat = {
      cure?: number;
      dc?: number;
      every?: number;
      save: In.Save;
      takes_turn?: boolean;
    };

    type Replaced =
      | "attack"
      | "free"
      | "full attack"
      | "full-round"
      | "move"
      | "standard";

    type Resistance = {
      amount: number;
      energy: string;
    };

    type Rest = {
      awake?: string[];
      do: "Rest";
      interrupted?: string[];
    };

    type Retarget = {
      do: "Retarget";
      row?: number | null;
      target: string;
    };

    type Revise = {
      do: "Revise";
      member?: boolean;
      name?: string | null;
      sheet?: In.Sheet | null;
      side?: In.Side | null;
      template?: In.Template | null;
      who: string;
    };

    type RollAll = {
      do: "RollAll";
    };

    type RuleMiss = {
      do: "RuleMiss";
    };

    type Ruling =
      | "force"
      | "skip"
      | "stop";

    type Save =
      | "fort"
      | "ref"
      | "will";

    type Score =
      | "cha"
      | "con"
      | "dex"
      | "int"
      | "str"
      | "wis";

    type SetHabits = {
      do: "SetHabits";
      guards?: In.Habit | null;
      parries?: In.Habit | null;
      who: string;
    };

    type SetInitiative = {
      d20?: number | null;
      do: "SetInitiative";
      total?: number | null;
      who: string;
    };

    type ShareKind =
      | "character"
      | "encounter"
      | "fight"
      | "table";

    type Sheet = {
      abilities?: In.Ability[];
      alignment?: string;
      armor?: In.Armor | null;
      bab?: number;
      bonuses?: In.Bonus[];
      build?: In.Build | null;
      caster_level?: number | null;
      casting_score?: In.Score;
      combat_mastery?: number | null;
      cr?: string;
      dr?: In.DamageReduction[];
      fort?: number;
      guesses?: string[];
      hp?: number;
      immunities?: string[];
      level?: number;
      loadouts?: In.Loadout[];
      modes?: number;
      name: string;
      natural_armor?: number;
      notes?: string[];
      printed?: In.Printed | null;
      ref?: number;
      resistances?: In.Resistance[];
      role?: "character" | "monster";
      scores?: Partial<Record<In.Score, number>>;
      shield?: In.Shield | null;
      size?: In.Size;
      skills?: Record<string, number>;
      speed?: number;
      spell_resistance?: number;
      spells?: In.Spell[];
      subtypes?: string[];
      tactics?: string;
      templates?: In.Template[];
      type?: string;
      vulnerabilities?: string[];
      weapons?: In.Weapon[];
      will?: number;
    };

    type Shield = {
      bonus: number;
      check_penalty?: number;
      enhancement?: number;
      kind?: "buckler" | "heavy" | "light" | "tower";
      name: string;
    };

    type Side =
      | "foes"
      | "party";

    type Situate = {
      do: "Situate";
      situation: In.Situation;
      target: string;
      who: string;
    };

    type Situation = {
      bonus?: number;
      concealment?: number;
      cover?: boolean;
      flanking?: boolean;
      flat_footed?: boolean;
      increments?: number;
      into_melee?: boolean;
      smite?: boolean;
      smite_struck?: boolean;
      sneak?: boolean | null;
    };

    type Size =
      | "Colossal"
      | "Diminutive"
      | "Fine"
      | "Gargantuan"
      | "Huge"
      | "Large"
      | "Medium"
      | "Small"
      | "Tiny";

    type Skill =
      | "fairly"
      | "poorly"
      | "well";

    type Slot =
      | "armor"
      | "shield";

    type Spell = {
      level: number;
      metamagic?: In.Metamagic[];
      name: string;
      power?: In.Power | null;
    };

    type Split = {
      do: "Split";
      who: string;
      with_rest?: boolean;
    };

    type Stat =
      | "armor_dr"
      | "attack"
      | "cha"
      | "cmb"
      | "cmd"
      | "con"
      | "concentration"
      | "damage"
      | "defense"
      | "dex"
      | "enhancement"
      | "extra_attacks"
      | "fast_healing"
      | "flat_footed"
      | "force_armor"
      | "fort"
      | "grapple"
      | "hasted_speed"
      | "initiative"
      | "int"
      | "max_hp"
      | "melee_attack"
      | "melee_damage"
      | "miss_chance"
      | "natural_armor"
      | "penetration"
      | "ranged_attack"
      | "ranged_damage"
      | "reactions"
      | "ref"
      | "saves"
      | "shield"
      | "size"
      | "skills"
      | "speed"
      | "spell_dc"
      | "spell_resistance"
      | "str"
      | "touch"
      | "untouched_defense"
      | "will"
      | "wis";

    type StepIn = {
      do: "StepIn";
      who: string;
    };

    type Study = {
      do: "Study";
      giver: string;
      item: In.Item;
      who: string;
    };

    type Stunt = {
      ability?: string;
      buys?: "attack" | "damage";
      dc?: number;
      do: "Stunt";
      effect?: In.Effect | null;
      kind: "attack" | "disrupting" | "free-form";
      multiples?: number;
      on_self?: boolean;
      opposed_by?: string;
      replaces?: In.Replaced;
      save?: In.Save;
      skills: string[];
      target?: string;
      who: string;
    };

    type Summons = {
      count: string;
      creature: string;
      planar?: boolean;
    };

    type Template =
      | "advanced"
      | "celestial"
      | "fiendish"
      | "giant"
      | "young";

    type Tier = {
      effects?: In.Effect[];
      most: number;
      saves?: boolean;
    };

    type Toggle = {
      do: "Toggle";
      feature: string;
      on?: boolean;
      who: string;
    };

    type Track =
      | "fast"
      | "medium"
      | "slow";

    type TrialBatch = {
      case: string;
      first: number;
      text: string;
      trials: number;
    };

    type Troop = {
      age?: In.Age;
      count: number;
      name: string;
    };

    type Use = {
      ability: string;
      choice?: string;
      do: "Use";
      give_up?: string;
      power?: In.Power | null;
      targets?: string[];
      who: string;
    };

    type Weapon = {
      attack_bonus?: number;
      base?: string;
      count?: number;
      damage_bonus?: number;
      dice?: string;
      effort?: In.Effort;
      enhancement?: number;
      extras?: In.ExtraDamage[];
      kind?: "manufactured" | "natural" | "special";
      multiplier?: number;
      name: string;
      qualities?: string[];
      range_increment?: number;
      ranged?: boolean;
      riders?: string[];
      second_end?: string;
      strength_cap?: number | null;
      strength_halves?: number | null;
      threat_from?: number;
      traits?: In.WeaponTrait[];
      wrong_size?: number;
    };

    type WeaponTrait =
      | "bane"
      | "brace"
      | "bypasses any dr"
      | "crossbow"
      | "fixed threat"
      | "handless"
      | "ignores armor"
      | "keen"
      | "lance"
      | "massive"
      | "masterwork"
      | "no roll"
      | "nonlethal"
      | "rapier"
      | "reach"
      | "speed"
      | "touch";

    type WhatIf = {
      settings?: string[];
      troops?: In.Troop[];
    };

    type When =
      | ""
      | "action"
      | "descriptor"
      | "foe"
      | "grip"
      | "maneuver"
      | "situation"
      | "skill"
      | "spell"
      | "weapon";
  }
}
