-- The ids of existing results are filled in by src/archive/names.ts, since they depend on each server's packs.
ALTER TABLE "Hunt" ADD COLUMN "siteId" TEXT;
ALTER TABLE "Hunt" ADD COLUMN "ghostId" TEXT;
ALTER TABLE "Hunt" ADD COLUMN "namedId" TEXT;
ALTER TABLE "Hunt" ADD COLUMN "truthId" TEXT;

CREATE TABLE "new_Evidence" (
    "guildId" TEXT NOT NULL,
    "huntId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "openedAt" DATETIME NOT NULL,
    "at" INTEGER NOT NULL,
    "callSign" TEXT NOT NULL,
    "room" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "finding" TEXT,
    "details" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "huntId", "sequence")
);
-- json_patch leaves out the nulls.
INSERT INTO "new_Evidence"
SELECT "guildId", "huntId", "sequence", "openedAt", "at", "callSign", "room", "tool", "finding",
    json_patch('{}', json_object('question', "question", 'category', "category", 'celsius', "celsius"))
FROM "Evidence";
DROP TABLE "Evidence";
ALTER TABLE "new_Evidence" RENAME TO "Evidence";
