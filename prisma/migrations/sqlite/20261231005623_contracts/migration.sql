-- AlterTable
ALTER TABLE "Hunt" ADD COLUMN "bounty" INTEGER;
ALTER TABLE "Hunt" ADD COLUMN "caseId" TEXT;
ALTER TABLE "Hunt" ADD COLUMN "events" TEXT;
ALTER TABLE "Hunt" ADD COLUMN "twist" TEXT;

-- CreateTable
CREATE TABLE "Nemesis" (
    "guildId" TEXT NOT NULL PRIMARY KEY,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "siteId" TEXT NOT NULL,
    "ghostId" TEXT NOT NULL,
    "crews" INTEGER NOT NULL,
    "sentAt" DATETIME
);
