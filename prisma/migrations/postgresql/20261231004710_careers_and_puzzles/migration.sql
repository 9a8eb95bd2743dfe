-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "facts" TEXT,
ADD COLUMN     "points" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "MemberHonours" (
    "guildId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "sign" TEXT,
    "title" TEXT,

    CONSTRAINT "MemberHonours_pkey" PRIMARY KEY ("guildId","memberId")
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "day" TEXT NOT NULL,
    "list" TEXT NOT NULL,
    "json" TEXT NOT NULL,

    CONSTRAINT "Puzzle_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "PuzzleTry" (
    "guildId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "moves" TEXT NOT NULL,
    "named" TEXT,
    "stars" INTEGER,
    "ranked" BOOLEAN NOT NULL,
    "begunAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),
    "sharedAt" TIMESTAMP(3),

    CONSTRAINT "PuzzleTry_pkey" PRIMARY KEY ("guildId","memberId","day")
);

-- CreateIndex
CREATE INDEX "PuzzleTry_guildId_day_idx" ON "PuzzleTry"("guildId", "day");

-- Earlier wins count towards a rank, but for those on a custom mix, which may have been an easy one.
UPDATE "Player" SET "points" = "score" WHERE "won" AND EXISTS (
    SELECT 1 FROM "Hunt"
    WHERE "Hunt"."guildId" = "Player"."guildId" AND "Hunt"."huntId" = "Player"."huntId" AND "difficulty" <> 'custom'
);
