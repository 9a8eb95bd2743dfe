-- DropIndex
DROP INDEX "PuzzleTry_guildId_day_idx";

-- AlterTable
ALTER TABLE "Player" ADD COLUMN "debut" TEXT;

-- AlterTable
ALTER TABLE "SettingsChange" ADD COLUMN "postTo" TEXT;
ALTER TABLE "SettingsChange" ADD COLUMN "reason" TEXT;

-- CreateTable
CREATE TABLE "Strike" (
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "kind", "id")
);

-- CreateTable
CREATE TABLE "DailyPost" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "day" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Tally" (
    "guildId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "grain" TEXT NOT NULL,
    "span" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "part" INTEGER NOT NULL,

    PRIMARY KEY ("guildId", "kind", "grain", "span", "key")
);

-- CreateTable
CREATE TABLE "Board" (
    "guildId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "lastDay" TEXT NOT NULL,
    "daily" TEXT NOT NULL,
    "measure" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "name")
);

-- CreateTable
CREATE TABLE "Standing" (
    "guildId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "hunts" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,

    PRIMARY KEY ("guildId", "memberId", "board")
);

-- CreateTable
CREATE TABLE "Recount" (
    "guildId" TEXT NOT NULL PRIMARY KEY
);

-- CreateIndex
CREATE INDEX "Tally_count_guildId_idx" ON "Tally"("count", "guildId");

-- CreateIndex
CREATE INDEX "Standing_board_guildId_score_memberId_idx" ON "Standing"("board", "guildId", "score" DESC, "memberId");

-- CreateIndex
CREATE INDEX "Hunt_guildId_durationMs_day_dev_idx" ON "Hunt"("guildId", "durationMs", "day", "dev");

-- CreateIndex
CREATE INDEX "Hunt_guildId_keywords_idx" ON "Hunt"("guildId", "keywords");

-- CreateIndex
CREATE INDEX "PuzzleTry_guildId_day_stars_finishedAt_memberId_ranked_idx" ON "PuzzleTry"("guildId", "day", "stars", "finishedAt", "memberId", "ranked");

-- How far each member got in their first hunt, as src/archive/debuts.ts has it.
UPDATE "Player" SET "debut" = (
    SELECT CASE
        WHEN "ending" NOT IN ('stopped', 'stagnant') THEN "ending"
        WHEN "named" IS NOT NULL THEN 'after-name'
        WHEN EXISTS (
            SELECT 1 FROM "Evidence" found
            WHERE found."guildId" = hunt."guildId" AND found."huntId" = hunt."huntId" AND found."callSign" = "Player"."callSign"
        ) THEN 'before-name'
        ELSE 'before-evidence'
    END
    FROM "Hunt" hunt WHERE hunt."guildId" = "Player"."guildId" AND hunt."huntId" = "Player"."huntId"
) WHERE ("guildId", "huntId", "memberId") IN (
    SELECT "guildId", "huntId", "memberId" FROM (
        SELECT player."guildId", player."huntId", "memberId",
            ROW_NUMBER() OVER (PARTITION BY player."guildId", "memberId" ORDER BY "endedAt", player."huntId") AS "turn"
        FROM "Player" player JOIN "Hunt" hunt ON hunt."guildId" = player."guildId" AND hunt."huntId" = player."huntId"
        WHERE NOT player."dev"
    ) turns WHERE "turn" = 1
);

-- Start-up then fills in the tallies.
INSERT INTO "Recount" ("guildId") SELECT "guildId" FROM "Hunt" UNION SELECT "guildId" FROM "PuzzleTry";
