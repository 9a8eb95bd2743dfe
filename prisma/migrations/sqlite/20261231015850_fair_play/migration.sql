-- AlterTable
ALTER TABLE "Player" ADD COLUMN "departure" TEXT;

-- CreateTable
CREATE TABLE "DailyTry" (
    "guildId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "huntId" TEXT,
    "repeated" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("guildId", "day", "digest")
);

-- CreateTable
CREATE TABLE "Removal" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "noticedAt" DATETIME NOT NULL
);
